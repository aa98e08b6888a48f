<script setup lang="ts">
import { ListPlus } from '@lucide/vue'
import { computed } from 'vue'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import { DAY } from '@shared/base/units'
import { allOf, count, cutShort } from '@shared/base/words'
import type { Command } from '@shared/engine/commands'
import { costWords } from '@shared/features/previews/costs'
import { timelineOf } from '@shared/features/previews/timeline'
import { isPlain } from '@shared/kernel/dice-fields'
import { whenFrom } from '@shared/world/clock/dates'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import QueueDialog from './QueueDialog.vue'
import TimelineLane from './TimelineLane.vue'
import { useWorkers } from './workers'

const MOST_TICKS = 10

const { command } = defineProps<{ command: Command | Refusal }>()
defineEmits<{ fit: [days: number] }>()
const campaign = useCampaign()
const screen = useScreen()
const workers = useWorkers()

const pass = computed(() =>
  !isRefusal(command) && command.type === 'pass' && isPlain(command) ? command : undefined,
)
const timeline = computed(() => pass.value && timelineOf(campaign.value, pass.value))
const lanes = computed(() =>
  Object.groupBy(timeline.value?.lanes ?? [], ({ jobs }) => (jobs.length > 0 ? 'busy' : 'idle')),
)
const idle = computed(() => lanes.value.idle?.map(({ who }) => who.name))
const hasChecks = computed(() =>
  lanes.value.busy?.some(({ jobs }) => jobs.some(({ chance = 1 }) => chance < 1)),
)
/** The days that the tasks need, unless that is what has been typed. */
const enough = computed(() => {
  const needed = timeline.value?.enough
  const typed = (pass.value?.seconds ?? 0) / DAY
  return needed === typed ? undefined : needed
})

/** Days from now, each with its share of the way along. */
const ticks = computed(() => {
  const days = timeline.value ? (timeline.value.until - timeline.value.from) / DAY : 0
  const step = Math.ceil(days / MOST_TICKS)
  return Array.from({ length: Math.ceil(days / step) }, (_, index) => ({
    day: index * step,
    share: (index * step) / days,
  }))
})
</script>

<template>
  <section
    v-if="workers.length > 0"
    :class="{ 'card timeline': timeline }"
    aria-label="Tasks over these days"
  >
    <template v-if="timeline">
      <div class="lane soft small" aria-hidden="true">
        <span>Days from now</span>
        <div class="scale">
          <span v-for="{ day, share } in ticks" :key="day" :style="{ left: `${100 * share}%` }">{{
            day
          }}</span>
        </div>
        <span>{{ whenFrom(campaign, timeline.until) }}</span>
      </div>
      <ul>
        <TimelineLane v-for="lane in lanes.busy" :key="lane.who.id" :lane="lane" :timeline="timeline" />
      </ul>
      <p v-if="idle" class="soft small">Idle throughout: {{ allOf(cutShort(idle, 10)) }}.</p>
    </template>
    <div class="row">
      <p v-if="timeline" class="grow small">
        <strong>In all: {{ costWords(timeline.cost) || 'nothing to pay' }}.</strong>
        <span v-if="hasChecks" class="soft"> As if each check succeeds; its chance is on its bar.</span>
      </p>
      <button v-if="enough" type="button" class="button slim" @click="$emit('fit', enough)">
        Just long enough: {{ count(enough, 'day') }}
      </button>
      <button type="button" class="button slim" @click="screen.open(QueueDialog)"><ListPlus /> Tasks…</button>
    </div>
  </section>
</template>

<style scoped>
.timeline {
  background: var(--panel);
  display: grid;
  gap: 0.25rem;
  padding-block: 0.5rem;
}

.timeline :deep(.lane) {
  align-items: center;
  column-gap: 0.5rem;
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 5.5fr) minmax(0, 2.5fr);
}

.scale {
  height: 1.1rem;
  position: relative;
}

.scale span {
  border-left: 1px solid var(--line-strong);
  line-height: 1.1rem;
  padding-left: 0.2rem;
  position: absolute;
  white-space: nowrap;
}
</style>
