import { nameKey } from '../../base/names'
import type { GameEvent } from '../../engine/events'
import { readLabel, sameKind } from '../../world/creatures/kinds'
import type { Fighter } from './fights'

const JOINING_WORDS = ['a', 'an', 'and', 'of', 'the']

const wordsOf = (text: string): string[] =>
  (nameKey(text).match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !JOINING_WORDS.includes(word))

const wordsOfKinds = (named: { name: string }[]): string[] => [
  ...new Set(named.flatMap(({ name }) => wordsOf(readLabel(name).kind))),
]

/** Tells whether the GM's own words, such as an encounter's name or a note, name a foe who stayed hidden. */
export function givesAway(events: readonly GameEvent[], fighters: Fighter[]): (text: string) => boolean {
  const waiting = events.flatMap((event) => (event.type === 'enlisted' ? event.order : []))
  const hidden = [...waiting.filter((one) => one.hidden), ...fighters.filter(({ met }) => met === false)]
  const known = wordsOfKinds(fighters.filter(({ met }) => met))
  const secret = wordsOfKinds(hidden).filter((word) => !known.some((other) => sameKind(word, other)))
  return (text) => wordsOf(text).some((word) => secret.some((other) => sameKind(word, other)))
}
