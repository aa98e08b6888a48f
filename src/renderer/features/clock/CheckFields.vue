<script setup lang="ts">
import { Footprints } from '@lucide/vue'
import { computed, reactive, ref, watchEffect } from 'vue'
import { makeDuration } from '@shared/base/duration'
import type { Refusal } from '@shared/base/refusal'
import { HOUR } from '@shared/base/units'
import type { Check } from '@shared/world/clock/checks'
import { typedCheck } from '@shared/world/days/check-phrases'
import { checkWords, oddsWords } from '@shared/world/days/events'
import { useCampaign } from '../../state/connection'
import { toggled } from '../../ui/options'

const USUAL: Check = { chance: 10, outOf: 100, every: 4 * HOUR }

/** `running` is a check that is under way, and so starts out switched on. */
const { running } = defineProps<{ running?: Check }>()
const emit = defineEmits<{ chosen: [check: Check | Refusal | undefined] }>()
const campaign = useCampaign()
const last = running ?? campaign.value.wandering?.last
const offered = last ?? USUAL
const isOn = ref(running !== undefined)
const form = reactive({
  chance: oddsWords(offered),
  every: makeDuration(offered.every),
  encounters: offered.encounters ?? [],
})
const prepared = computed(() => Object.values(campaign.value.encounters))

watchEffect(() => emit('chosen', isOn.value ? typedCheck(campaign.value, form) : undefined))
</script>

<template>
  <div class="checks">
    <label class="tick"
      ><input v-model="isOn" type="checkbox" /> <Footprints /> Wandering checks
      <span v-if="last && !isOn" class="soft small">last: {{ checkWords(last) }}</span></label
    >
    <template v-if="isOn">
      <div class="row">
        <label class="field grow"
          ><span>Chance</span><input v-model="form.chance" placeholder="10%, or 1 in 6"
        /></label>
        <label class="field grow"><span>Every</span><input v-model="form.every" placeholder="4h" /></label>
      </div>
      <fieldset v-if="prepared.length > 0" class="row">
        <legend class="soft small">A hit offers one of</legend>
        <button
          v-for="{ id, name } in prepared"
          :key="id"
          type="button"
          class="button slim"
          :aria-pressed="form.encounters.includes(id)"
          @click="form.encounters = toggled(form.encounters, id)"
        >
          {{ name }}
        </button>
      </fieldset>
    </template>
  </div>
</template>

<style scoped>
.checks {
  display: grid;
  gap: 0.5rem;
}
</style>
