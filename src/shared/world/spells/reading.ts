import type { Named } from '../../base/names'
import type { Line } from '../../kernel/line'
import { allSpells, findSpell } from './catalogue'
import { FAMOUS_NAMES } from './wizards'

/** A spell's name. The start of one is looked for first among `own`. */
export function readSpell(line: Line, own: string[], follows: (word: string) => boolean): string {
  const { campaign } = line
  const famous = [...FAMOUS_NAMES.values()].map((name) => ({ name }))
  const groups = [own.map((name) => ({ name })), allSpells(campaign), famous]
  const lookUp = (text: string): Named | undefined => findSpell(campaign, text)
  const name = line.choose({ what: 'spell', groups, lookUp }, follows)?.name ?? ''
  return lookUp(name)?.name ?? name
}
