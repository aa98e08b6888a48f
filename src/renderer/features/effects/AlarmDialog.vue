<script setup lang="ts">
import { computed, ref } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import { stamp } from '@shared/world/clock/dates'
import { secondsUntil } from '@shared/world/clock/typed'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'

/** With `day`, a time is on that day of the calendar. */
const { day } = defineProps<{ day?: number }>()
const campaign = useCampaign()
const acts = useActs()
const dialog = useDialog()
const name = ref('')
const when = ref(day === undefined ? '' : 'noon')
const stops = ref(false)

const seconds = computed(() => secondsUntil(campaign.value.clock, when.value, day, campaign.value.calendar))

function set(): void {
  if (isRefusal(seconds.value)) acts.complain(seconds.value)
  else
    dialog.submit({
      type: 'addAlarm',
      name: name.value,
      seconds: seconds.value,
      stops: stops.value,
      dated: day !== undefined,
    })
}
</script>

<template>
  <FormDialog title="An alarm" submit="Set" @submit="set">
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
      <p class="soft">
        {{ typeof seconds !== 'number' ? '' : stamp(campaign.calendar, campaign.clock + seconds) }}
      </p>
    </template>
  </FormDialog>
</template>
