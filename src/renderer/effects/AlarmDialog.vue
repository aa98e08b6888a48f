<script setup lang="ts">
import { computed, ref } from 'vue'
import { stamp } from '@shared/calendar/dates'
import { nextTime, parseTime } from '@shared/time/clock'
import { parseDuration } from '@shared/time/duration'
import { DAY } from '@shared/time/units'
import { useCampaign } from '../app/connection'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'
import FormDialog from '../ui/FormDialog.vue'

/** With `day`, a time is on that day of the calendar. */
const { day } = defineProps<{ day?: number }>()
const campaign = useCampaign()
const orders = useOrders()
const screen = useScreen()
const name = ref('')
const when = ref(day === undefined ? '' : 'noon')
const stops = ref(false)

const seconds = computed(() => {
  const { clock } = campaign.value
  const time = parseTime(when.value)
  if (time === undefined) return parseDuration(when.value) ?? 0
  return (day === undefined ? nextTime(clock, time) : day * DAY + time) - clock
})
</script>

<template>
  <FormDialog
    title="An alarm"
    submit="Set"
    @submit="orders.give({ type: 'addAlarm', name, seconds, stops }, screen.close)"
  >
    <div class="row">
      <label class="field grow"
        ><span>For</span><input v-model="name" data-first placeholder="The guard changes"
      /></label>
      <label class="field"
        ><span>In, or at</span><input v-model="when" placeholder="2h, 14:00, dawn"
      /></label>
    </div>
    <label class="tick"
      ><input v-model="stops" type="checkbox" /> Stop any advance here, not only a rest</label
    >
    <template #beside>
      <p class="soft">
        {{ seconds > 0 ? stamp(campaign.calendar, campaign.clock + seconds) : 'Give a time ahead.' }}
      </p>
    </template>
  </FormDialog>
</template>
