import type { Campaign } from '../campaign/model'
import { refuse, type Refusal } from '../campaign/refusal'
import { systemOf } from '../campaign/systems'
import { LIMITS } from '../limits'
import { didYouMean } from '../names'
import { readAdvance } from '../time/phrases'
import { Line, type Completion } from './line'
import { readPeople, type Order, type Subject } from './phrase'
import { TABLE_PHRASES, WHO_PHRASES } from './phrases'

const TABLE_VERBS = TABLE_PHRASES.flatMap(({ verbs }) => verbs)
const WHO_VERBS = WHO_PHRASES.flatMap(({ verbs }) => verbs)

/** One way to read a whole line. It gives nothing, and no fault, if the line is not of its kind. */
type Reading = (line: Line) => Order | undefined

const aboutTheTable: Reading = (line) => {
  if (/^[+−-]/.test(line.peek())) return readAdvance(line)
  const verb = line.take(...TABLE_VERBS) ?? ''
  return TABLE_PHRASES.find(({ verbs }) => verbs.includes(verb))?.read(line, verb)
}

function readDeed(line: Line, who: Subject): Order | undefined {
  const verb = line.take(...WHO_VERBS) ?? ''
  return WHO_PHRASES.find(({ verbs }) => verbs.includes(verb))?.read(line, who, verb)
}

/** "il fireb": with no verb, the start of one of the character's own spells is a cast. */
function readBareSpell(line: Line, { ids }: Subject): Order | undefined {
  const character = ids.length === 1 ? line.campaign.characters[ids[0] ?? ''] : undefined
  const word = line.peek()
  const spells = character ? systemOf(character).spellsOf(line.campaign, character) : []
  if (character && word && spells.some((spell) => spell.toLowerCase().startsWith(word)))
    return systemOf(character).readCast(line, character)
  const hint = didYouMean(word, WHO_VERBS) || ' Try cast, sleep, light, heavy, damage or heal.'
  line.fail(word ? `“${word}” is not something a character can do.${hint}` : 'Say what they do next.')
  return undefined
}

const aboutSomeone: Reading = (line) => {
  const who = readPeople(line, () => true)
  if (who.all && who.ids.length === 0) line.fail('There is nobody in the party yet.')
  return readDeed(line, who) ?? readBareSpell(line, who)
}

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
  const readings = [aboutTheTable, aboutWhoeverActs, aboutSomeone].map((reading) =>
    readAs(reading, campaign, text),
  )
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
