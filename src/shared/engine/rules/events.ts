import { dequal } from 'dequal'
import { findNamed, type Named } from '../../base/names'
import { allOf } from '../../base/words'
import type { EventRules } from '../../kernel/event'
import { RULE_TABLES, settingAt, type RuleChange } from './settings'

export type RuleEvent =
  | { type: 'rulesChanged'; changes: RuleChange[] }
  | { type: 'spellChanged'; spell: string; how: 'added' | 'edited' | 'reset' | 'removed' }
  | { type: 'spellRenamed'; from: string; to: string }
  | {
      type: 'monsterChanged'
      monster: string
      how: 'added' | 'edited' | 'reset' | 'removed'
      stranded?: string[]
    }
  | { type: 'monsterRenamed'; from: string; to: string; encounters: string[] }

function valueWords(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value)
  return Object.values(value).map(valueWords).join(', ')
}

/** A list of named things is told by those that came, changed or went. */
function listWords(from: Named[], to: Named[]): string {
  const came = to.filter((one) => !from.some((old) => dequal(old, one)))
  const went = from.filter(({ name }) => !findNamed(to, name))
  const words = [
    ...came.map(({ name }) => `${name} is ${findNamed(from, name) ? 'changed' : 'added'}`),
    ...went.map(({ name }) => `${name} is removed`),
  ]
  return words.join(', ') || 'reordered'
}

const isNamedList = (value: unknown): value is Named[] =>
  Array.isArray(value) && value.every((one) => typeof one === 'object')

/** A rule's title, and what it has become. */
export function ruleWords({ group, key, from, to }: RuleChange): [title: string, value: string] {
  const setting = settingAt(group, key)
  const chosen = setting?.options.find(({ value }) => value === to)?.label
  return [
    setting?.title ?? RULE_TABLES.find((table) => table.key === key)?.title ?? key,
    chosen ?? (isNamedList(from) && isNamedList(to) ? listWords(from, to) : valueWords(to)),
  ]
}

const changeWords = (change: RuleChange): string => ruleWords(change).join(': ')

export const ruleEvents: EventRules<RuleEvent> = {
  rulesChanged: {
    kind: 'rules',
    memorable: true,
    words: ({ changes }) => ({
      text: 'The house rules change.',
      detail: changes.map(changeWords).join(' · '),
      act: 'the house rule',
    }),
  },
  spellChanged: { kind: 'rules', words: ({ spell, how }) => ({ text: `The spell ${spell} is ${how}.` }) },
  spellRenamed: {
    kind: 'rules',
    words: ({ from, to }) => ({ text: `The spell ${from} is renamed ${to}.`, act: 'the new name' }),
  },
  monsterChanged: {
    kind: 'rules',
    words: ({ monster, how, stranded }) => ({
      text: `The creature ${monster} is ${how}.`,
      detail: stranded && `It is still named in ${allOf(stranded)}, without these figures`,
    }),
  },
  monsterRenamed: {
    kind: 'rules',
    words: ({ from, to, encounters }) => ({
      text: `The creature ${from} is renamed ${to}.`,
      detail: encounters.length > 0 ? `Also in ${allOf(encounters)}` : undefined,
      act: 'the new name',
    }),
  },
}
