<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Chart } from '@shared/base/chart'
import { isRefusal } from '@shared/base/refusal'
import type { Campaign } from '@shared/engine/campaign'
import { changeTo, ruleValue, settingsFor } from '@shared/engine/rules/settings'
import { systemOf, SYSTEMS, systemsInPlay } from '@shared/engine/systems'
import { besideDraft } from '@shared/features/lab/chart'
import { typicalCaster } from '@shared/features/lab/typical'
import { everyone } from '@shared/world/creatures/roster'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import ActionButton from '../actions/ActionButton.vue'
import { useDraft } from '../rules/draft'
import ChartCard from './ChartCard.vue'

const campaign = useCampaign()
const draft = useDraft()
const drafted = computed(() => (isRefusal(draft.outcome) ? campaign.value : draft.outcome))
const rank = ref<number | undefined>(5)

const subjects = computed(() => [
  ...everyone(campaign.value)
    .filter((one) => systemOf(one).reserve(campaign.value, one))
    .map((one) => ({ value: one.id, label: one.name, typical: undefined })),
  ...systemsInPlay(campaign.value).flatMap((system) =>
    (SYSTEMS[system].lab?.typical(drafted.value) ?? []).map((typical) => ({
      value: typical.name,
      label: `A typical ${typical.name}`,
      typical,
    })),
  ),
])
const chosen = ref(subjects.value[0]?.value ?? '')
const typical = computed(() => subjects.value.find(({ value }) => value === chosen.value)?.typical)
const caster = computed(() =>
  typical.value
    ? typicalCaster(drafted.value, typical.value.sheet(rank.value ?? 1))
    : everyone(campaign.value).find(({ id }) => id === chosen.value),
)

const charts = computed(() => {
  const chartsUnder = (rules: Campaign): Chart[] =>
    (caster.value && systemOf(caster.value).lab?.charts(rules, caster.value)) ?? []
  return besideDraft(chartsUnder(campaign.value), chartsUnder(drafted.value))
})
const settings = computed(() =>
  settingsFor([caster.value?.magic.system ?? '']).filter(({ plotted }) => plotted),
)
</script>

<template>
  <div class="row bottom">
    <SelectField v-model="chosen" class="subject" label="For" :options="subjects" />
    <NumberField v-if="typical" v-model="rank" :label="typical.rank" />
    <SelectField
      v-for="setting in settings"
      :key="setting.word"
      class="grow setting"
      :label="`Draft: ${setting.plotted}`"
      :title="setting.title"
      :options="setting.options.map(({ label }, value) => ({ value, label }))"
      :model-value="
        setting.options.findIndex(({ value }) => value === ruleValue(draft.rules, setting.group, setting.key))
      "
      @update:model-value="draft.change(changeTo(setting, setting.options[$event]?.value))"
    />
    <ActionButton action="showRules">Draft more…</ActionButton>
  </div>
  <div v-if="charts.length > 0" class="charts">
    <ChartCard v-for="chart in charts" :key="chart.title" :chart="chart" />
  </div>
  <p v-else class="empty">Choose a caster, and a figure that the rules allow.</p>
</template>

<style scoped>
.subject {
  max-width: 11rem;
}

.setting {
  flex-basis: 7rem;
}
</style>
