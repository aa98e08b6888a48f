/** Which effect or alarm a line means, when several may share a name: "torch on ilsa", or "torch #2". */
import { roughDuration } from '../../base/duration'
import type { Id } from '../../base/fields'
import { sameName, type Named } from '../../base/names'
import { cutShort, oneOf, upon } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { Line } from '../../kernel/line'
import { anyOf } from '../../kernel/phrase'
import { bearersOf } from './bearers'
import { secondsLeft } from './model'

export interface Timed extends Named {
  id: Id
  bearers: Named[]
  seconds: number
  paused: boolean
}

export const timedEffects = (campaign: Campaign): Timed[] =>
  Object.values(campaign.effects).map((effect) => ({
    id: effect.id,
    name: effect.name,
    bearers: bearersOf(campaign, effect),
    seconds: secondsLeft(effect, campaign.clock),
    paused: effect.paused !== null,
  }))

export const timedAlarms = ({ alarms, clock }: Campaign): Timed[] =>
  Object.values(alarms).map(({ id, name, at }) => ({
    id,
    name,
    bearers: [],
    seconds: at - clock,
    paused: false,
  }))

const isOrdinal = (word: string): boolean => /^#\d+$/.test(word)

function readBearer(line: Line, name: string, namesakes: Timed[]): string | undefined {
  if (!line.take('on')) return undefined
  const groups = [namesakes.flatMap(({ bearers }) => bearers)]
  return line.choose({ what: `bearer of ${name}`, groups }, anyOf())?.name
}

function doubt(name: string, found: Timed[], namesakes: Timed[]): string {
  const each = found.map((one) => {
    const left = one.seconds === Infinity ? '' : ` (${roughDuration(one.seconds)} left)`
    return `${one.name} #${namesakes.indexOf(one) + 1}${upon(one.bearers)}${left}`
  })
  return `“${name}” could be ${oneOf(cutShort(each, 5))}. Add “on WHO”, or its # and number.`
}

/** Never guesses between two, unless only one `suits` the phrase. `on` is the bearer, if one was named. */
export function readTimed(
  line: Line,
  what: string,
  all: Timed[],
  suits: (one: Timed) => boolean = () => true,
): { id: Id; on?: string } {
  const name =
    line.choose({ what, groups: [all] }, (word) => anyOf('on')(word) || isOrdinal(word))?.name ?? ''
  const namesakes = all.filter((one) => sameName(one.name, name))
  const ordinal = line.read((text) => (isOrdinal(text) ? Number(text.slice(1)) : undefined))
  const counted = namesakes.filter((_, index) => ordinal === undefined || ordinal === index + 1)
  if (counted.length === 0) line.fail(`There is no ${name} #${ordinal ?? 1}.`, 'unknownName')

  const on = readBearer(line, name, counted)
  const borne = counted.filter(({ bearers }) => on === undefined || bearers.some((one) => one.name === on))
  const suited = borne.filter(suits)
  if (suited.length > 1) line.fail(doubt(name, suited, namesakes), 'ambiguous')
  return { id: (suited[0] ?? borne[0])?.id ?? '', on }
}
