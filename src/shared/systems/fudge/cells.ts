import { unreadable, type Value } from '../../base/cells'
import type { Refusal } from '../../base/refusal'
import { ASPECTS } from './model'

export function parseAspects(text: string): Value<'aspects'> | Refusal {
  const words: string[] = text.toLowerCase().match(/\p{L}+/gu) ?? []
  const known = words.every((word) => /^(book|spontaneous|both|neither|none|and)$/.test(word))
  const aspects = ASPECTS.filter((aspect) => words.includes(aspect) || words.includes('both'))
  return known ? aspects : unreadable(text, 'book, spontaneous, both or neither')
}
