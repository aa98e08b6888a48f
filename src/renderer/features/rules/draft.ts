import { useLocalStorage } from '@vueuse/core'
import { dequal } from 'dequal'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import type { HouseRules } from '@shared/engine/campaign'
import { withChanges, withoutOvertaken, type RuleChanges } from '@shared/engine/rules/settings'
import { underRules } from '@shared/features/previews/rules'
import { useActs } from '../../state/acts'
import { useCampaign, useConnection } from '../../state/connection'

interface Draft {
  changes: RuleChanges
  /** The rules that were in force when it was last touched. */
  over: HouseRules
}

/** House rules that the GM is trying out. They touch nothing until adopted. */
export const useDraft = defineStore('draft', () => {
  const campaign = useCampaign()
  const connection = useConnection()
  const acts = useActs()
  /** By campaign file, so that a draft outlasts a reload and waits while another campaign is open. */
  const drafts = useLocalStorage<Record<string, Draft | undefined>>('rules-drafts', {}, { shallow: true })
  const file = computed(() => connection.snapshot?.file ?? '')
  const changes = computed(() => drafts.value[file.value]?.changes ?? {})

  const rules = computed(() => withChanges(campaign.value.rules, changes.value))
  const differs = computed(() => !dequal(rules.value, campaign.value.rules))
  /** The campaign under the draft, or why the draft is nonsense. */
  const outcome = computed(() => underRules(campaign.value, changes.value))

  function keep(draft: Draft | undefined): void {
    drafts.value = { ...drafts.value, [file.value]: draft }
  }

  function change(more: RuleChanges): void {
    keep({ changes: withChanges(changes.value, more), over: campaign.value.rules })
  }

  const discard = (): void => keep(undefined)
  const adopt = (): Promise<void> => acts.submit({ type: 'setRules', changes: changes.value }, discard)

  // A drafted table is a whole copy, so it would bring back whatever has since been changed or undone in it.
  function dropOvertaken(): void {
    const draft = drafts.value[file.value]
    const { rules: inForce } = campaign.value
    if (draft && !dequal(draft.over, inForce))
      keep({ changes: withoutOvertaken(draft.changes, draft.over, inForce), over: inForce })
  }

  watch(() => campaign.value.rules, dropOvertaken, { immediate: true })
  return { changes, rules, differs, outcome, change, discard, adopt }
})
