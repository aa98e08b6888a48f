import type { Campaign } from '../campaign/model'
import { refuse, type Refusal } from '../campaign/refusal'
import { systemOf, systemsInPlay } from '../campaign/systems'
import { LIMITS } from '../limits'
import { didYouMean } from '../names'
import { findSpell } from '../spells/catalogue'
import { readAdvance } from '../time/phrases'
import { Line, type Completion } from './line'
import { readPeople, type Order, type Subject, type TablePhrase, type WhoPhrase } from './phrase'
import { TABLE_PHRASES, WHO_PHRASES } from './phrases'

/** The verbs to suggest: none of a system that this table does not use. */
function verbsOf({ campaign }: Line, phrases: readonly (TablePhrase | WhoPhrase)[]): string[] {
  const systems = systemsInPlay(campaign)
  return phrases.flatMap(({ verbs, system }) => (!system || systems.includes(system) ? verbs : []))
}

/** One way to read a whole line. It gives nothing, and no fault, if the line is not of its kind. */
type Reading = (line: Line) => Order | undefined

const aboutTheTable: Reading = (line) => {
  if (/^[+−-]/.test(line.peek())) return readAdvance(line)
  const verb = line.take(...verbsOf(line, TABLE_PHRASES)) ?? ''
  return TABLE_PHRASES.find(({ verbs }) => verbs.includes(verb))?.read(line, verb)
}

function readDeed(line: Line, who: Subject): Order | undefined {
  const verb = line.take(...verbsOf(line, WHO_PHRASES)) ?? ''
  const phrases = WHO_PHRASES.filter(({ verbs }) => verbs.includes(verb))
  // Two systems may share a verb.
  const system = line.campaign.characters[who.ids[0] ?? '']?.magic.system
  return (phrases.find((phrase) => phrase.system === system) ?? phrases[0])?.read(line, who, verb)
}

/** "il fireb": with no verb, the start of one of the character's own spells is a cast. */
function readBareSpell(line: Line, { ids }: Subject): Order | undefined {
  const character = ids.length === 1 ? line.campaign.characters[ids[0] ?? ''] : undefined
  const word = line.peek()
  const spells = character ? systemOf(character).spellsOf(line.campaign, character) : []
  if (
    character &&
    word &&
    (findSpell(line.campaign, word) ?? spells.some((spell) => spell.toLowerCase().startsWith(word)))
  )
    return systemOf(character).readCast(line, character)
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
  if (who.all && who.ids.length === 0) line.fail('There is nobody in the party yet.')
  return readDeed(line, who) ?? readBareSpell(line, who)
}

/** "Ilsa sleep on Orc": a spell that shares its name with a verb. The clause shows that the spell is meant. */
const aboutASpell: Reading = (line) =>
  readBareSpell(
    line,
    readPeople(line, () => true),
  )

/** In a fight, WHO may be left out for whoever is acting. */
const aboutWhoeverActs: Reading = (line) => {
  const { active } = line.campaign.fight
  return active === null ? undefined : readDeed(line, { ids: [active], all: false })
}

function readAs(reading: Reading, campaign: Campaign, text: string): { order?: Order; line: Line } {
  const line = new Line(campaign, text)
  const order = reading(line)
  if (!order) return { line }
  const anyway = line.take('anyway')
  line.finish()
  return line.problem ? { line } : { order: anyway ? { ...order, anyway: true } : order, line }
}

export interface Parsed {
  result: Order | Refusal
  completions: Completion[]
}

export function parseLine(campaign: Campaign, text: string): Parsed {
  if (text.length > LIMITS.lineLength)
    return {
      result: refuse('limit', `A line holds at most ${LIMITS.lineLength} characters.`),
      completions: [],
    }
  // Each is tried, since a character may be called Rest, or Dawn.
  const readings = [
    aboutTheTable,
    aboutWhoeverActs,
    aboutSomeone,
    ...(/ (on|with|from|roll) /i.test(text) ? [aboutASpell] : []),
  ].map((reading) => readAs(reading, campaign, text))
  const completions = [
    ...new Map(readings.flatMap(({ line }) => line.completions).map((one) => [one.line, one])).values(),
  ]
  const order = readings.find((reading) => reading.order)?.order
  const problem = readings.find(({ line }) => line.problem)?.line.problem
  return {
    result: order ?? (text.trim() && problem ? problem : refuse('unreadable', 'The line is empty.')),
    completions,
  }
}
