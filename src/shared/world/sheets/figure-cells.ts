import { modifier } from '../../base/d20'
import { refuse } from '../../base/refusal'
import type { SheetField } from '../../engine/sheets/sheet'
import { withRemark, type CellReader } from '../../kernel/figure-cells'

const numberIn = (text: string): number => Number(text.replace(/[−–]/, '-'))

/** "17 (+3)", "+3 (17)" or "17 / +3". */
export const readScore =
  (field: SheetField): CellReader =>
  (text, row) => {
    const [, first, second] = /^([+−–-]?\d+)(?: ?[([/,] ?| )([+−–-]?\d+)[)\]]?$/.exec(text) ?? []
    if (first === undefined || second === undefined) return withRemark(field)(text, row)
    const [score, bonus] = /^([+−–-]|0$)/.test(first) ? [second, first] : [first, second]
    if (!/^\d/.test(score)) return withRemark(field)(text, row)
    if (modifier(Number(score)) === numberIn(bonus)) return { values: { [field]: Number(score) } }
    return /^\d/.test(bonus)
      ? withRemark(field)(text, row)
      : { values: { [field]: Number(score) }, leftOut: bonus }
  }

const TOUCH = /\b(?:touch|tch|t)(?: ac)?:? ?(\d+)/i
const FLAT = /\b(?:flat(?:[ -]?footed)?|ff|f)(?: ac)?:? ?(\d+)/i
const TOUCH_AFTER = /(\d+) ?(?:touch|tch|t)\b/i
const FLAT_AFTER = /(\d+) ?(?:flat(?:[ -]?footed)?|ff|f)\b/i

/** "15/12/13", in a stat block's order, or "15 (touch 12, flat-footed 13)". */
export const readArmourClass: CellReader = (text, row) => {
  const [, ac, rest = ''] = /^(?:ac:? ?)?(\d+)(\D.*)?$/is.exec(text) ?? []
  if (ac === undefined) return undefined
  const [, second, third] = /^ ?[/(,] ?(\d+) ?[/,] ?(\d+)\)?$/.exec(rest) ?? []
  if (second) return { values: { ac: Number(ac), touch: Number(second), flatFooted: Number(third) } }
  const [touch, flat] = /^[^\p{L}\d]*\d/u.test(rest) ? [TOUCH_AFTER, FLAT_AFTER] : [TOUCH, FLAT]
  const named = Object.entries({ touch: touch.exec(rest)?.[1], flatFooted: flat.exec(rest)?.[1] }).flatMap(
    ([field, figure]) => (figure ? [[field, Number(figure)] as const] : []),
  )
  if (named.length === 0 && rest) return withRemark('ac')(text, row)
  const leftOut = /[+−\p{L}\d-](?:.*[\p{L}\d])?/su.exec(rest.replace(touch, '').replace(flat, ''))?.[0]
  return { values: { ac: Number(ac), ...Object.fromEntries(named) }, leftOut }
}

/** "Level 5", or "2/3" beside "Fighter/Wizard". */
export const readLevels: CellReader = (text, row) => {
  const [, lone] = /^(?:level|lvl|lv|l)?\.? ?(\d+)(?:st|nd|rd|th)?(?:[ -]level)?$/i.exec(text) ?? []
  if (lone) return { values: { level: Number(lone) } }
  if (!/^\d+( ?[/+,] ?\d+)+$/.test(text)) return withRemark('level')(text, row)
  const levels = text.split(/[/+,]/).map(Number)
  const { classes = [] } = row
  if (levels.length !== classes.length)
    return refuse('cell', `“${text}” needs one class for each level, as in “Fighter / Wizard” and “2/3”.`)
  if (classes.some(({ level }, at) => level !== undefined && level !== levels[at]))
    return refuse('cell', `“${text}” differs from the levels given with the classes.`)
  return { values: { classes: classes.map((one, at) => ({ ...one, level: levels[at] })) } }
}
