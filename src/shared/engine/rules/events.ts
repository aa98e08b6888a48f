import type { EventRules } from '../../kernel/event'
import type { Setting } from '../../kernel/setting'
import { SYSTEMS } from '../systems'
import { SETTINGS } from './settings'

export interface RuleChange {
  group: Setting['group']
  key: string
  from: unknown
  to: unknown
}

export type RuleEvent =
  | { type: 'rulesChanged'; changes: RuleChange[] }
  | { type: 'spellChanged'; spell: string; how: 'added' | 'edited' | 'reset' | 'removed' }
  | { type: 'spellRenamed'; from: string; to: string }

const TABLES = Object.values(SYSTEMS).flatMap(({ ruleTables = [] }) => ruleTables)

function valueWords(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value)
  return 'name' in value ? String(value.name) : Object.values(value).map(valueWords).join(', ')
}

function changeWords({ group, key, to }: RuleChange): string {
  const setting = SETTINGS.find((one) => one.group === group && one.key === key)
  const chosen = setting?.options.find(({ value }) => value === to)?.label
  return `${setting?.title ?? TABLES.find((table) => table.key === key)?.title ?? key}: ${chosen ?? valueWords(to)}`
}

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
}
