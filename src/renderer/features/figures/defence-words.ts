import { dequal } from 'dequal'
import { allOf } from '@shared/base/words'
import { readDefences, type Defences } from '@shared/world/creatures/defences'

const PHRASE = /[^,;\n]+/g
/** The whole text is read again for each, so a pasted page is not gone through. */
const MOST_PHRASES = 40

/** The words alone, without what a type of creature brings. */
const read = (text: string): Defences => readDefences('', text)

/** What the rules take from a Defences box. */
export function defenceWords(text: string): string[] {
  const { immune, resist, vulnerable, evasion, reduction, fastHealing, regeneration } = read(text)
  const words = Object.entries(resist).map(([energy, points]) => `resist ${energy} ${points}`)
  if (immune.size > 0) words.push(`immune to ${allOf([...immune])}`)
  if (vulnerable.size > 0) words.push(`vulnerable to ${allOf([...vulnerable])}`)
  if (evasion) words.push(evasion === 'improved' ? 'improved evasion' : 'evasion')
  if (reduction) words.push(`DR ${reduction}`)
  if (fastHealing > 0) words.push(`fast healing ${fastHealing}`)
  if (regeneration) {
    const except = regeneration.except.length > 0 ? ` (${regeneration.except.join(', ')})` : ''
    words.push(`regeneration ${regeneration.points}${except}`)
  }
  return words
}

/** The phrases that the rules take nothing from: a slip, or a quality that is the GM's to apply. */
export function idlePhrases(text: string): string[] {
  const whole = read(text)
  const phrases = [...text.matchAll(PHRASE)].slice(0, MOST_PHRASES)
  return phrases.flatMap(({ 0: spaced, index }) => {
    const phrase = spaced.trim()
    if (phrase === '' || defenceWords(phrase).length > 0) return []
    // It may count as part of a list, as "poison" does in "immune cold, poison". Its first words may head that list.
    const allButLastWord = phrase.split(' ').slice(0, -1).join(' ')
    const without = text.slice(0, index) + allButLastWord + text.slice(index + spaced.length)
    return dequal(read(without), whole) ? [phrase] : []
  })
}
