import {
  RULE_TABLES,
  ruleChangesBetween,
  settingAt,
  withChanges,
  type RuleChange,
} from '../../engine/rules/settings'
import type { Wordings, Words } from '../../kernel/wording'

/** "pool score" */
function choiceWords({ group, key, to }: RuleChange): Words {
  const setting = settingAt(group, key)
  return setting && [setting.word, setting.options.find(({ value }) => value === to)?.word]
}

/** "cost 3 12", for a table of figures. */
function entryWords({ key, from, to }: RuleChange): Words {
  const entry = RULE_TABLES.find((table) => table.key === key)?.entry
  if (!entry) return undefined
  const [before, after] = [from, to] as [Record<string, number>, Record<string, number>]
  return [entry.word, Object.entries(after).find(([place, figure]) => figure !== before[place])]
}

export const ruleWordings: Wordings = {
  setRules({ changes }, { rules }) {
    const [change] = ruleChangesBetween(rules, withChanges(rules, changes))
    return change && ['rule', choiceWords(change) ?? entryWords(change)]
  },
}
