import { highestOf } from '../../base/dice-sum'
import { LIMITS } from '../../base/limits'
import { withoutBlanks } from '../../base/objects'
import { ABILITIES } from '../creatures/abilities'
import { CONDITIONS, FEARS } from '../creatures/conditions'
import { AFFLICTIONS, DAMAGE_KINDS, type DamageKind } from '../creatures/harms'
import { COMMON_STATS, MODIFIER_TYPES } from '../creatures/modifiers'
import { spelt } from '../creatures/reading-modifiers'
import { isDuration } from './duration'
import type { Deed } from './outcomes'
import { diceAt, parseScaled, type Scaled } from './scaled'

/** One outcome of a spell, without its prefix. */

const oneAmong = <Word extends string>(words: readonly Word[], text = ''): Word | undefined =>
  words.find((word) => word === text)

const KIND = `(${[...DAMAGE_KINDS, 'other'].join('|')})`
const damageKind = (text?: string): DamageKind | undefined => oneAmong(DAMAGE_KINDS, text)

/** A pattern for the whole line, in lower case, and what to make of its groups. */
type Form = [pattern: string, read: (groups: (string | undefined)[], typed: string) => Deed | undefined]

/** A form whose first group is an amount. */
const withAmount = (
  pattern: string,
  read: (amount: Scaled, groups: (string | undefined)[]) => Deed | undefined,
): Form => [
  pattern,
  ([text = '', ...groups]) => {
    const amount = parseScaled(text)
    return amount && read(amount, groups)
  },
]

/** Words that an effect will keep must fit where a name does. */
const asName = (words: string): string =>
  words
    .replace(/\p{Cc}/gu, ' ')
    .slice(0, LIMITS.nameLength)
    .trim()

function readModify([sign, plain, scaled, words = '', when]: (string | undefined)[]): Deed | undefined {
  const amount = parseScaled(plain ?? scaled ?? '')
  const [first = '', ...rest] = words.split(' ')
  const type = rest.length > 0 ? oneAmong(MODIFIER_TYPES, spelt(first)) : undefined
  const stat = oneAmong(COMMON_STATS, spelt(type ? rest.join(' ') : words))
  if (!amount || !stat) return undefined
  return {
    does: 'modify',
    sign: sign === '+' ? 1 : -1,
    amount,
    modifier: withoutBlanks({ type, stat, when: when && asName(when) }),
  }
}

function readCure([list = '']: (string | undefined)[]): Deed | undefined {
  const things = list.split(/, ?/).flatMap((thing) => (thing === 'fear' ? [...FEARS, 'cowering'] : [thing]))
  const afflictions = things.flatMap((thing) => oneAmong(AFFLICTIONS, thing) ?? [])
  const conditions = things.flatMap((thing) => oneAmong(CONDITIONS, thing) ?? [])
  return afflictions.length + conditions.length === things.length
    ? { does: 'cure', afflictions, conditions }
    : undefined
}

function readImpose([word, lasts]: (string | undefined)[]): Deed | undefined {
  const condition = oneAmong(CONDITIONS, word)
  return condition && isDuration(lasts ?? '') ? { does: 'impose', condition, lasts } : undefined
}

function readGrant([defence = '', points]: (string | undefined)[]): Deed | undefined {
  const amount = points === undefined ? undefined : parseScaled(points)
  return points !== undefined && !amount ? undefined : { does: 'grant', defence: asName(defence), amount }
}

const ofAbility = (does: 'weaken' | 'drain'): Form =>
  withAmount(`${does} (.+) (\\w+)`, (amount, [word = '']) => {
    const ability = oneAmong(ABILITIES, spelt(word))
    return ability && { does, amount, ability }
  })

const afterFirstWord = (typed: string): string => typed.replace(/^\S+ /, '')

const FORMS: Form[] = [
  withAmount(`damage (.+?)(?: ${KIND}(?: and ${KIND})?)?( half)?`, (amount, [first, second, half]) => ({
    does: 'damage',
    amount,
    kinds: second ? [damageKind(first), damageKind(second)] : [damageKind(first)],
    half: half !== undefined,
  })),
  withAmount(`missiles (.+) of (.+?)(?: ${KIND})?`, (number, [each = '', kind]) => {
    const amount = parseScaled(each)
    const isFew = highestOf(diceAt(number, LIMITS.casterLevel)) <= LIMITS.casterLevel
    return amount && isFew ? { does: 'missiles', number, amount, kind: damageKind(kind) } : undefined
  }),
  withAmount(`ongoing (.+?)(?: ${KIND})?`, (amount, [kind]) => ({
    does: 'ongoing',
    amount,
    kind: damageKind(kind),
  })),
  withAmount('heal (.+?)( spares)?', (amount, [spares]) => ({
    does: 'heal',
    amount,
    spares: spares !== undefined,
  })),
  ...(['temp', 'mend'] as const).map((does) => withAmount(`${does} (.+)`, (amount) => ({ does, amount }))),
  withAmount('inflict (.+?)( half)?( spares)?', (amount, [half, spares]) => ({
    does: 'inflict',
    amount,
    half: half !== undefined,
    spares: spares !== undefined,
  })),
  withAmount('drain (.+) levels?', (amount) => ({ does: 'drain levels', amount })),
  ofAbility('weaken'),
  ofAbility('drain'),
  ['([+−-])(?:(\\d+)|\\((.+)\\)) (.+?)(?: (against .+))?', readModify],
  ['grants (.+?)(?: \\((.+)\\))?', readGrant],
  ['cure (.+)', readCure],
  ['leech', () => ({ does: 'leech' })],
  ['kill', () => ({ does: 'kill' })],
  ['raise to (1|1/hd|full)', ([to]) => ({ does: 'raise', to: oneAmong(['1/hd', 'full'], to) ?? '1' })],
  [
    'dispel (?:all|max (\\d+))',
    ([most]) => ({ does: 'dispel', most: most === undefined ? null : Number(most) }),
  ],
  ['summon .+', (_, typed) => ({ does: 'summon', creatures: afterFirstWord(typed).split(/ ?\/ ?/) })],
  ['note .+', (_, typed) => ({ does: 'note', words: afterFirstWord(typed) })],
  ['([a-z-]+)(?: for (.+))?', readImpose],
]

const PATTERNS = FORMS.map(([pattern, read]) => ({ whole: new RegExp(`^${pattern}$`), read }))

export function parseDeed(typed: string): Deed | undefined {
  for (const { whole, read } of PATTERNS) {
    const groups = whole.exec(typed.toLowerCase())?.slice(1)
    const deed = groups && read(groups, typed)
    if (deed) return deed
  }
  return undefined
}
