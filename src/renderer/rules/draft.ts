import { dequal } from 'dequal'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { underRules } from '@shared/rules/preview'
import { withChanges, withoutOvertaken, type RuleChanges } from '@shared/rules/settings'
import { useCampaign, useConnection } from '../app/connection'
import { useOrders } from '../app/orders'

/** House rules that the GM is trying out. They touch nothing until adopted. */
export const useDraft = defineStore('draft', () => {
  const campaign = useCampaign()
  const connection = useConnection()
  const orders = useOrders()
  const changes = shallowRef<RuleChanges>({})

  const rules = computed(() => withChanges(campaign.value.rules, changes.value))
  const differs = computed(() => !dequal(rules.value, campaign.value.rules))
  /** The campaign under the draft, or why the draft is nonsense. */
  const outcome = computed(() => underRules(campaign.value, changes.value))

  function change(more: RuleChanges): void {
    changes.value = withChanges(changes.value, more)
  }

  function discard(): void {
    changes.value = {}
  }

  const adopt = (): Promise<void> => orders.give({ type: 'setRules', changes: changes.value }, discard)

  // A drafted table is a whole copy, so it would bring back whatever has since been changed or undone in it.
  watch(
    () => campaign.value.rules,
    (now, before) => (changes.value = withoutOvertaken(changes.value, before, now)),
  )
  watch(() => connection.snapshot?.file, discard)
  return { changes, rules, differs, outcome, change, discard, adopt }
})
