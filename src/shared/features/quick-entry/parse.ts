import { parseDuration } from '../../base/duration'
import type { Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { starts } from '../../base/matching'
import { didYouMean, findNamed, nameKey } from '../../base/names'
import { refuse, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { systemOf, SYSTEMS, systemsInPlay } from '../../engine/systems'
import { Line, type Completion } from '../../kernel/line'
import type { Act, Subject, TablePhrase, WhoPhrase } from '../../kernel/phrase'
import { allPeople } from '../../world/creatures/people'
import { readPeople } from '../../world/creatures/reading'
import { wholeParty } from '../../world/creatures/roster'
import { readAdvance } from '../../world/days/phrases'
import { opensWithSpell } from '../../world/spells/reading'
import { FAMOUS_NAMES } from '../../world/spells/wizards'
import { readAboutThePast, type AboutThePast } from './past'
import { readCastOf, TABLE_PHRASES, WHO_PHRASES } from './phrases'

/** The verbs to suggest: none of a system that this table does not use. */
function verbsOf({ campaign }: Line, phrases: readonly (TablePhrase | WhoPhrase)[]): string[] {
  const systems = systemsInPlay(campaign)
  return phrases.flatMap(({ verbs, system }) => (!system || systems.includes(system) ? verbs : []))
}

/** One way to read a whole line. It gives nothing, and no fault, if the line is not of its kind. */
type Reading = (line: Line) => Act | undefined

const aboutTheTable: Reading = (line) => {
  if (/^[+−-]/.test(line.peek())) return readAdvance(line)
  const verb = line.take(...verbsOf(line, TABLE_PHRASES)) ?? ''
  return TABLE_PHRASES.find(({ verbs }) => verbs.includes(verb))?.read(line, verb)
}

const ALIASES = WHO_PHRASES.flatMap(({ aliases = [] }) => aliases)

function takeVerb(line: Line): string | undefined {
  const alias = ALIASES.find((one) => one === line.peek())
  return alias ? line.take(alias) : line.take(...verbsOf(line, WHO_PHRASES))
}

/** Two systems may share a verb. */
function phraseFor({ campaign }: Line, verb: string, { ids }: Subject): WhoPhrase | undefined {
  const phrases = WHO_PHRASES.filter(({ verbs, aliases = [] }) => [...verbs, ...aliases].includes(verb))
  const system = campaign.characters[ids[0] ?? '']?.magic.system
  return phrases.find((phrase) => phrase.system === system) ?? phrases[0]
}

function readDeed(line: Line, who: Subject): Act | undefined {
  const verb = takeVerb(line) ?? ''
  return phraseFor(line, verb, who)?.read(line, who, verb)
}

/** "il fireb": with no verb, the start of one of the character's own spells is a cast, as is any spell's whole name. */
function readBareSpell(line: Line, { ids }: Subject): Act | undefined {
  const character = ids.length === 1 ? line.campaign.characters[ids[0] ?? ''] : undefined
  const word = line.peek()
  const spells = (character && systemOf(character).casting?.spellsOf(line.campaign, character)) ?? []
  const names = spells.flatMap((spell) => [spell, FAMOUS_NAMES.get(spell) ?? spell])
  if (character && word && (opensWithSpell(line) || names.some((name) => starts(word, name))))
    return readCastOf(line, character)
  if (ids.length === 1 && !character && opensWithSpell(line)) line.fail('Put “cast” before a foe’s spell.')
  const verbs = verbsOf(line, WHO_PHRASES)
  const foreign =
    WHO_PHRASES.some((phrase) => phrase.verbs.includes(word)) && ' It belongs to another magic system.'
  const hint =
    foreign ||
    (word.length > 3 && didYouMean(word, verbs)) ||
    didYouMean(
      word,
      verbs.filter((verb) => verb.startsWith(word)),
    ) ||
    ' Try cast, sleep, damage or heal.'
  line.fail(word ? `“${word}” is not something a character can do.${hint}` : 'Say what they do next.')
  return undefined
}

const aboutSomeone: Reading = (line) => {
  const who = readPeople(line, () => true)
  if (who.all && wholeParty(line.campaign).length === 0) line.fail('There is nobody in the party yet.')
  return readDeed(line, who) ?? readBareSpell(line, who)
}

/** "Ilsa sleep on Orc": a spell that shares its name with a verb. The clause shows that the spell is meant. */
const aboutASpell: Reading = (line) =>
  readBareSpell(
    line,
    readPeople(line, () => true),
  )

/** "heal Ilsa 5" */
const verbFirst: Reading = (line) => {
  const verb = takeVerb(line)
  if (!verb || line.done) return undefined
  const who = readPeople(line, () => true)
  return phraseFor(line, verb, who)?.read(line, who, verb)
}

function whoeverActs({ campaign }: Line): Subject | undefined {
  const { active } = campaign.fight
  return active === null ? undefined : { ids: [active], all: false }
}

/** In a fight, WHO may be left out for whoever is acting. */
const aboutWhoeverActs: Reading = (line) => {
  const who = whoeverActs(line)
  return who && readDeed(line, who)
}

/** "fireb": both WHO and the verb may be left out. */
const spellOfWhoeverActs: Reading = (line) => {
  const who = whoeverActs(line)
  return who && readBareSpell(line, who)
}

interface Attempt {
  act?: Act | AboutThePast
  line: Line
}

function readAs(reading: Reading, campaign: Campaign, text: string): Attempt {
  const line = new Line(campaign, SYSTEMS, text)
  const act = reading(line)
  if (!act) return { line }
  const anyway = line.take('anyway')
  line.finish()
  return line.problem ? { line } : { act: anyway ? { ...act, anyway: true } : act, line }
}

function readAsPast(campaign: Campaign, text: string): Attempt {
  const line = new Line(campaign, SYSTEMS, text)
  const act = readAboutThePast(line)
  if (act) line.finish()
  return line.problem ? { line } : { act, line }
}

/** The ways to read a line, likeliest first. Several are tried, since a character may be called Rest, or Dawn. */
function readingsOf(campaign: Campaign, text: string): Reading[] {
  const spell = / (on|with|from|roll|total|save|for|saved) /i.test(text) ? [aboutASpell] : []
  const [first = '', second = ''] = nameKey(text).split(/[ ,]+/)
  if (!findNamed(allPeople(campaign), first))
    return [aboutTheTable, aboutWhoeverActs, aboutSomeone, ...spell, verbFirst]
  // "Note damage 1": someone's whole name and then a verb is about them, whatever else the name may mean.
  if (WHO_PHRASES.some(({ verbs }) => verbs.includes(second))) return [aboutSomeone, ...spell]
  return [aboutTheTable, aboutSomeone, aboutWhoeverActs, ...spell, verbFirst]
}

const isVerb = (text: string): boolean =>
  [...TABLE_PHRASES, ...WHO_PHRASES].some(({ verbs }) => verbs.includes(nameKey(text)))

/** "10m" or "wait 2 hours": a length of time that lacks its plus, and would otherwise be refused as a name. */
function unsignedAdvance(campaign: Campaign, text: string): Refusal | undefined {
  const length = text.trim().replace(/^(?:wait|advance) /i, '')
  if (parseDuration(length, campaign.calendar) === undefined) return undefined
  return refuse('unreadable', `To move the clock, type “+${length}”.`)
}

/** The problem of the reading that understood most. */
function likeliestProblem(attempts: Attempt[]): Refusal | undefined {
  const failed = attempts.map(({ line }) => line).filter(({ problem }) => problem)
  return failed.sort((a, b) => b.understood - a.understood)[0]?.problem
}

export interface Help {
  type: 'help'
}

export interface Parsed {
  result: Act | AboutThePast | Help | Refusal
  completions: Completion[]
  /** Whether a line that names nobody, and no deed, was taken for a spell. */
  guessed?: boolean
}

export function parseLine(campaign: Campaign, text: string): Parsed {
  if (text.length > LIMITS.lineLength)
    return {
      result: refuse('limit', `A line holds at most ${LIMITS.lineLength} characters.`),
      completions: [],
    }
  if (/^(\?|help)$/i.test(text.trim())) return { result: { type: 'help' }, completions: [] }

  const attempts = readingsOf(campaign, text).map((reading) => readAs(reading, campaign, text))
  // "ne" is on its way to "next", and "heal" only lacks its number: neither is a spell.
  const guessed = !attempts.some(({ act, line }) => act ?? line.completions.length > 0) && !isVerb(text)
  if (guessed) attempts.push(readAs(spellOfWhoeverActs, campaign, text))
  // Last, so that a name or a spell that starts like one of its verbs comes first.
  attempts.push(readAsPast(campaign, text))

  const offered = attempts.flatMap(({ line }) => line.completions)
  const completions = [...new Map(offered.map((one) => [one.line, one])).values()]
  const act = attempts.find((attempt) => attempt.act)?.act
  const problem = text.trim() ? (unsignedAdvance(campaign, text) ?? likeliestProblem(attempts)) : undefined
  return { result: act ?? problem ?? refuse('unreadable', 'The line is empty.'), completions, guessed }
}

/** Names alone, as WHO is written. */
export function parsePeople(campaign: Campaign, text: string): Id[] | Refusal {
  const line = new Line(campaign, SYSTEMS, text)
  const { ids } = readPeople(line, () => false)
  line.finish()
  return line.problem ?? ids
}
