import type { Named } from '../../base/names'
import type { Line } from '../../kernel/line'
import { allSpells, findSpell } from './catalogue'
import { FAMOUS_NAMES } from './wizards'

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX']

/** By its whole name, in which "3" will do for "III". */
function spellCalled({ campaign }: Line, text: string): Named | undefined {
  const inRoman = text.replace(/(?<= )[1-9]$/, (digit) => NUMERALS[Number(digit) - 1] ?? digit)
  return findSpell(campaign, text) ?? findSpell(campaign, inRoman)
}

/** Whether what is left of the line opens with a spell's whole name. */
export function opensWithSpell(line: Line): boolean {
  const words = line.rest.split(/\s+/)
  return words.some((_, last) => spellCalled(line, words.slice(0, last + 1).join(' ')))
}

/** A spell's name. The start of one is looked for first among `own`. */
export function readSpell(line: Line, own: string[], follows: (word: string) => boolean): string {
  const { campaign } = line
  const famous = [...FAMOUS_NAMES.values()].map((name) => ({ name }))
  const groups = [own.map((name) => ({ name })), allSpells(campaign), famous]
  const lookUp = (text: string): Named | undefined => spellCalled(line, text)
  const name = line.choose({ what: 'spell', groups, lookUp }, follows)?.name ?? ''
  return lookUp(name)?.name ?? name
}
