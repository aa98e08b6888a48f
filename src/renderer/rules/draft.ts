import { dequal } from 'dequal'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { underRules } from '@shared/rules/preview'
import { withChanges, type RuleChanges } from '@shared/rules/settings'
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

  watch(() => connection.snapshot?.file, discard)
  return { changes, rules, differs, outcome, change, discard, adopt }
})
