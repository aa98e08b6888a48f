import { dequal } from 'dequal'
import type { Setting } from '../../kernel/setting'
import type { SystemId } from '../../kernel/system'
import type { HouseRules } from '../campaign'
import { rollD20, SYSTEMS } from '../systems'

const SETTINGS: readonly Setting[] = [
  ...Object.values(SYSTEMS).flatMap(({ settings = [] }) => settings),
  {
    group: 'table',
    key: 'initiativeDice',
    word: 'initiative',
    title: 'Initiative',
    source: 'A campaign starts with its own system’s dice. One fight never mixes the two.',
    options: [
      { value: 'd20', word: 'd20', label: 'd20 + modifier' },
      { value: '4dF', word: '4df', label: '4dF + modifier' },
    ],
  },
]

export const settingAt = (group: keyof HouseRules, key: string): Setting | undefined =>
  SETTINGS.find((setting) => setting.group === group && setting.key === key)

export const RULE_TABLES = Object.values(SYSTEMS).flatMap(({ ruleTables = [] }) => ruleTables)

/** Some of the house rules, by group. */
export type RuleChanges = { [Group in keyof HouseRules]?: Partial<HouseRules[Group]> }

export const ruleValue = (rules: HouseRules, group: keyof HouseRules, key: string): unknown =>
  (rules[group] as Record<string, unknown>)[key]

export interface RuleChange {
  group: Setting['group']
  key: string
  from: unknown
  to: unknown
}

export function ruleChangesBetween(before: HouseRules, after: HouseRules): RuleChange[] {
  const groups = Object.keys(after) as (keyof HouseRules)[]
  const all = groups.flatMap((group) =>
    Object.keys(after[group]).map((key) => ({
      group,
      key,
      from: ruleValue(before, group, key),
      to: ruleValue(after, group, key),
    })),
  )
  return all.filter(({ from, to }) => !dequal(from, to))
}

export const changeTo = ({ group, key }: Setting, value: unknown): RuleChanges => ({
  [group]: { [key]: value },
})

/** `rules` may itself be a set of changes. */
export function withChanges<Rules extends RuleChanges>(rules: Rules, changes: RuleChanges): Rules {
  const groups = Object.entries(changes).map(([group, part]): [string, object] => [
    group,
    { ...rules[group as keyof HouseRules], ...part },
  ])
  return { ...rules, ...Object.fromEntries(groups) }
}

/** Those of the table as a whole, and of the systems named. */
export const settingsFor = (systems: readonly string[]): Setting[] =>
  SETTINGS.filter(({ group }) => ['table', ...systems].includes(group))

/** A table with no d20 character is not asked about the d20, unless it has chosen that die. */
export function settingsShown(systems: readonly SystemId[], rules: HouseRules): Setting[] {
  const hasD20 = rollD20(systems) || rules.table.initiativeDice === 'd20'
  return settingsFor(systems).filter(({ key }) => hasD20 || key !== 'initiativeDice')
}

/** Drops the changes to any rule that is no longer as it was `before`. */
export function withoutOvertaken(changes: RuleChanges, before: HouseRules, now: HouseRules): RuleChanges {
  const groups = (Object.keys(changes) as (keyof HouseRules)[]).map((group): [string, object] => {
    const standing = Object.entries(changes[group] ?? {}).filter(([key]) =>
      dequal(ruleValue(before, group, key), ruleValue(now, group, key)),
    )
    return [group, Object.fromEntries(standing)]
  })
  return Object.fromEntries(groups)
}
