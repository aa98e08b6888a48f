<script setup lang="ts">
import { computed } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import { newCampaign } from '@shared/engine/campaign'
import { changeTo, ruleValue } from '@shared/engine/rules/settings'
import { shifts, underRules, type Shift } from '@shared/features/previews/rules'
import type { Setting } from '@shared/kernel/setting'
import { useCampaign } from '../../state/connection'
import { useDraft } from './draft'
import ShiftList from './ShiftList.vue'

const { setting } = defineProps<{ setting: Setting }>()
const campaign = useCampaign()
const draft = useDraft()
const usual = ruleValue(newCampaign('', campaign.value.system).rules, setting.group, setting.key)
const inForce = computed(() => ruleValue(campaign.value.rules, setting.group, setting.key))

function shiftsUnder(value: unknown): Shift[] {
  const after = underRules(campaign.value, changeTo(setting, value))
  return isRefusal(after) ? [] : shifts(campaign.value, after)
}
</script>

<template>
  <div class="card" role="radiogroup" :aria-label="setting.title">
    <strong>{{ setting.title }}</strong>
    <p class="soft small">{{ setting.source }}</p>
    <label v-for="{ value, label } in setting.options" :key="label">
      <input
        type="radio"
        :name="setting.key"
        :checked="ruleValue(draft.rules, setting.group, setting.key) === value"
        @change="draft.change(changeTo(setting, value))"
      />
      <span>
        {{ label }}
        <span v-if="value === usual" class="chip soft">default</span>
        <span v-if="value === inForce" class="chip">in force</span>
        <ShiftList v-else :shifts="shiftsUnder(value)" />
      </span>
    </label>
  </div>
</template>

<style scoped>
label {
  cursor: pointer;
  display: flex;
  gap: 0.5rem;
  margin-top: 0.45rem;
}

input {
  flex: none;
  margin-top: 0.15rem;
}

.chip {
  margin-left: 0.25rem;
}
</style>
