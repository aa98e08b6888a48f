<script setup lang="ts">
import { computed, ref } from 'vue'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Command } from '@shared/engine/commands'
import { stamp } from '@shared/world/clock/dates'
import { secondsUntil } from '@shared/world/clock/typed'
import { useCampaign } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'

/** With `day`, a time is on that day of the calendar. */
const { day } = defineProps<{ day?: number }>()
const campaign = useCampaign()
const dialog = useDialog()
const name = ref('')
const when = ref(day === undefined ? '' : 'noon')
const stops = ref(false)

const seconds = computed(() => secondsUntil(campaign.value.clock, when.value, day, campaign.value.calendar))

const ringsAt = computed(() => {
  const { calendar, clock } = campaign.value
  // Dice, such as 1d4 hours, are thrown only when it is set.
  return typeof seconds.value === 'number' ? stamp(calendar, clock + seconds.value) : ''
})

function alarm(): Command | Refusal {
  if (isRefusal(seconds.value)) return seconds.value
  return {
    type: 'addAlarm',
    name: name.value,
    seconds: seconds.value,
    stops: stops.value,
    dated: day !== undefined,
  }
}
</script>

<template>
  <FormDialog title="An alarm" submit="Set" @submit="dialog.submit(alarm())">
    <div class="row">
      <label class="field grow"
        ><span>For</span><input v-model="name" data-first placeholder="The guard changes"
      /></label>
      <label class="field"
        ><span>{{ day === undefined ? 'In, or at' : 'At' }}</span
        ><input v-model="when" placeholder="2h, 14:00, dawn"
      /></label>
    </div>
    <label class="tick"
      ><input v-model="stops" type="checkbox" /> Stop any advance here, not only a rest</label
    >
    <template #beside>
      <p class="soft">{{ ringsAt }}</p>
    </template>
  </FormDialog>
</template>
