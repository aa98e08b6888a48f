<script setup lang="ts">
import { computed, reactive, shallowRef } from 'vue'
import { parseLength } from '@shared/base/duration'
import type { Id } from '@shared/base/fields'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { parseTime } from '@shared/base/time-of-day'
import type { Command } from '@shared/engine/commands'
import { SYSTEMS } from '@shared/engine/systems'
import { hasTasks } from '@shared/features/previews/timeline'
import type { Check } from '@shared/world/clock/checks'
import { typedDuration } from '@shared/world/clock/typed'
import { everyone, theParty } from '@shared/world/creatures/roster'
import { USUAL_PLANS, WORKING_HOURS } from '@shared/world/days/explanations'
import { useCampaign } from '../../state/connection'
import { toggled } from '../../ui/options'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import PassTimeline from '../downtime/PassTimeline.vue'
import ForesightLines from '../lines/ForesightLines.vue'
import CheckFields from './CheckFields.vue'

const { kind } = defineProps<{ kind: 'rest' | 'pass' }>()
const campaign = useCampaign()
const dialog = useDialog()
const { length, unit } = USUAL_PLANS[kind]
const form = reactive({
  length,
  cut: '',
  stayingUp: [] as Id[],
  watch: [] as Id[],
  heavy: false,
  travel: false,
  study: true,
})
const resting = computed(() => theParty(campaign.value).filter(({ id }) => !form.stayingUp.includes(id)))
const studies = computed(() => everyone(campaign.value).some(({ magic }) => SYSTEMS[magic.system].needsStudy))
const check = shallowRef<Check | Refusal>()

const command = computed((): Command | Refusal => {
  const { calendar } = campaign.value
  const isBareNumber = /^\s*[\d.]+\s*$/.test(form.length)
  const seconds = typedDuration(isBareNumber ? form.length + unit : form.length, calendar)
  const cut = { until: parseTime(form.cut), after: parseLength(form.cut, calendar) }
  if (isRefusal(seconds)) return seconds
  if (isRefusal(check.value)) return check.value
  if (form.cut.trim() && (cut.until ?? cut.after) === undefined)
    return refuse('time', 'Interrupt at a time, such as 01:00, or after a while, such as 3h.')
  const { watch, travel, study } = form
  const who = resting.value.map(({ id }) => id)
  const isForSome = form.stayingUp.length > 0
  if (isForSome && who.length === 0) return refuse('nobody', 'Tick someone to rest.')
  const plan = { seconds, watch, ...cut, check: check.value }
  if (kind === 'rest') return { type: kind, ...plan, who: isForSome ? who : undefined }
  return { type: kind, ...plan, pace: form.heavy ? 'heavy' : 'light', travel, study }
})

function toggleRest(who: Id): void {
  form.stayingUp = toggled(form.stayingUp, who)
  form.watch = form.watch.filter((id) => id !== who)
}

const busy = computed(() => kind === 'pass' && hasTasks(campaign.value))
</script>

<template>
  <FormDialog
    :title="kind === 'rest' ? 'A rest' : 'Days pass'"
    :submit="kind === 'rest' ? 'Sleep' : 'Let them pass'"
    :width="busy ? 64 : 38"
    @submit="dialog.submit(command)"
  >
    <div class="row">
      <label class="field grow"><span>How long</span><input v-model="form.length" data-first /></label>
      <label class="field grow"
        ><span>Interrupt at, or after</span><input v-model="form.cut" placeholder="01:00, or 3h"
      /></label>
    </div>
    <fieldset class="row">
      <legend class="soft small">Who keeps watch, in order</legend>
      <button
        v-for="{ id, name } in resting"
        :key="id"
        type="button"
        class="button slim"
        :aria-pressed="form.watch.includes(id)"
        @click="form.watch = toggled(form.watch, id)"
      >
        <strong v-if="form.watch.includes(id)" aria-hidden="true">{{ form.watch.indexOf(id) + 1 }}</strong>
        {{ name }}
      </button>
    </fieldset>
    <fieldset v-if="kind === 'rest'" class="row ticks">
      <legend class="soft small">Who rests</legend>
      <label v-for="{ id, name } in theParty(campaign)" :key="id" class="tick"
        ><input type="checkbox" :checked="!form.stayingUp.includes(id)" @change="toggleRest(id)" />
        {{ name }}</label
      >
    </fieldset>
    <div v-if="kind === 'pass'" class="row ticks">
      <label class="tick"
        ><input v-model="form.heavy" type="checkbox" /> Riding or working, {{ WORKING_HOURS }}</label
      >
      <label class="tick"><input v-model="form.travel" type="checkbox" /> Travel: tasks pause</label>
      <label v-if="studies" class="tick"><input v-model="form.study" type="checkbox" /> Keep up study</label>
    </div>
    <CheckFields @chosen="check = $event" />
    <PassTimeline v-if="kind === 'pass'" :command="command" @fit="form.length = `${$event}d`" />
    <div class="card" :class="{ foreseen: !busy }">
      <p v-if="isRefusal(command)" class="soft">{{ command.message }}</p>
      <ForesightLines v-else :command="command" :brief="busy" />
    </div>
  </FormDialog>
</template>

<style scoped>
.ticks {
  column-gap: 1.2rem;
}
</style>
