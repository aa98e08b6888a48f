/** What the value after each label says. */
import { parseWhole } from '../../base/cells'
import { isRefusal } from '../../base/refusal'
import { capitalised } from '../../base/words'
import type { Monster } from '../../world/bestiary/model'
import { ABILITIES } from '../../world/creatures/abilities'
import { weaponFirst, withManner } from './attacks'
import { SIZE_AND_TYPE, type Label } from './labels'

interface Reading {
  figures: Partial<Monster>
  /** Whether the value says more than the figures do, and so is kept in the notes too. */
  saysMore: boolean
}

type Reader = (value: string, soFar: Partial<Monster>) => Reading
type Pattern = [field: keyof Monster, form: RegExp, convert?: (text: string) => string | number | null]

function numberOrNone(text: string): number | null {
  const number = parseWhole(text)
  return isRefusal(number) ? null : number
}

/** Each pattern's first group is a field's value. */
const picking =
  (...patterns: Pattern[]): Reader =>
  (value) => {
    const found = patterns.flatMap(([field, form, convert = numberOrNone]) => {
      const [, text] = form.exec(value) ?? []
      return text === undefined ? [] : [[field, convert(text)] as const]
    })
    const left = patterns.reduce((rest, [, form]) => rest.replace(form, ' '), value)
    return { figures: Object.fromEntries(found), saysMore: /[\p{L}\p{N}]/u.test(left) }
  }

const after = (words: string): RegExp => new RegExp(String.raw`\b(?:${words}):? ?([+-]?\d+)`, 'i')
const LEADING = /^([+-]?\d+)/

/** "4d8+11 plus 4d12+20" is one sum, and half of a d8 is a d4, as in the bestiary. */
const plainDice = (text: string): string =>
  text
    .replace(
      /^1\/(\d) ?d(\d+)/,
      (_, share: string, sides: string) => `1d${Math.ceil(Number(sides) / Number(share))}`,
    )
    .replaceAll('plus', '+')
    .replaceAll(' ', '')

const DICE = /^((?:1\/[248] ?|\d{1,4})d\d{1,4}(?: ?(?:[+-]|plus) ?\d{1,6}(?:d\d{1,4})?){0,20})/

const whole = (figures: Partial<Monster>): Reading => ({ figures, saysMore: false })
const joined = (between: string, ...texts: (string | undefined)[]): string =>
  texts.filter(Boolean).join(between)

const inManner =
  (manner: 'melee' | 'ranged'): Reader =>
  (value, { fullAttack }) =>
    whole({ fullAttack: capitalised(joined(' or ', fullAttack, withManner(value, manner))) })

export const READERS: Record<Exclude<Label, 'other' | 'prose'>, Reader> = {
  kind: picking(['kind', new RegExp(String.raw`(${SIZE_AND_TYPE}(?: \([^()]{1,150}\))?)`), String]),
  cr: picking(['cr', /^(\d+(?:\/\d+)?)/, String]),
  hitDice: picking(['hpDice', DICE, plainDice], ['maxHp', /\((\d+) ?hp\)/], ['hitDice', /^(\d+)$/]),
  hp: picking(
    ['maxHp', LEADING],
    ['hitDice', /\((\d+) HD\)/],
    ['hpDice', /\((\d+d\d+(?:[+-]\d+)?)\)/, String],
  ),
  initiative: picking(['initiative', LEADING]),
  speed: (speed) => whole({ speed }),
  ac: picking(['ac', LEADING], ['touch', after('touch')], ['flatFooted', after('flat[- ]?footed')]),
  attack: (value) => whole({ attack: weaponFirst(value) }),
  fullAttack: (value) => whole({ fullAttack: weaponFirst(value) }),
  melee: inManner('melee'),
  ranged: inManner('ranged'),
  specialAttacks: (value, { specialAttacks }) =>
    whole({ specialAttacks: joined('; ', specialAttacks, value) }),
  defences: (value, soFar) =>
    whole({
      ...picking(['sr', after('SR|spell resistance')])(value, soFar).figures,
      defences: joined('; ', soFar.defences, value),
    }),
  saves: picking(
    ['fortitude', after('Fort|Fortitude')],
    ['reflex', after('Ref|Reflex')],
    ['will', after('Will')],
  ),
  abilities: picking(
    ...ABILITIES.map((ability): Pattern => [ability, new RegExp(String.raw`\b${ability} (\d+|[—-])`, 'i')]),
  ),
}

/** These may come several times in one block, and add up. */
export const REPEATABLE: Label[] = ['melee', 'ranged', 'specialAttacks', 'defences']
