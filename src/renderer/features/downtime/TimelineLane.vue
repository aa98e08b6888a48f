<script setup lang="ts">
import { Check, ChevronsRight, X } from '@lucide/vue'
import { computed } from 'vue'
import { allOf, capitalised, cutShort, details, percent } from '@shared/base/words'
import { costWords } from '@shared/features/previews/costs'
import type { Job } from '@shared/features/previews/jobs'
import { idleWords, jobWords, type Lane, type Timeline } from '@shared/features/previews/timeline'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import WithTip from '../../ui/WithTip.vue'
import QueueDialog from './QueueDialog.vue'

const MARKS = { finished: Check, unfinished: ChevronsRight, broken: X, skipped: X, waiting: ChevronsRight }

const { lane, timeline } = defineProps<{ lane: Lane; timeline: Timeline }>()
const campaign = useCampaign()
const screen = useScreen()

const sentences = computed(() => lane.jobs.map((job) => jobWords(campaign.value, job)))
const bars = computed(() => lane.jobs.filter(({ from, until }) => until > from))
/** What a bar cannot show. */
const troubles = computed(() => {
  const explained = lane.jobs.filter(({ why }, index) => why && why !== lane.jobs[index - 1]?.why)
  const named = (heading: string, fate: Job['fate']): string[] => {
    const labels = lane.jobs
      .filter((job) => job.fate === fate && !explained.includes(job))
      .map(({ label }) => label)
    return labels.length > 0 ? [`${heading}: ${allOf(cutShort(labels, 4))}.`] : []
  }
  return [
    ...cutShort(
      explained.map((job) => jobWords(campaign.value, job)),
      3,
    ),
    ...named('Also skipped', 'skipped'),
    ...named('Unfinished', 'unfinished'),
    ...named('Not begun', 'waiting'),
  ].join(' ')
})

function placeOf({ from, until }: Job): { left: string; width: string } {
  const share = (seconds: number): string => `${(100 * seconds) / (timeline.until - timeline.from)}%`
  return { left: share(from - timeline.from), width: share(until - from) }
}
</script>

<template>
  <li class="lane small">
    <WithTip :tip="sentences.join('\n')">
      <button
        type="button"
        class="button slim quiet name"
        :aria-label="`${lane.who.name}’s tasks`"
        @click="screen.open(QueueDialog, { who: lane.who.id })"
      >
        <span class="clip">{{ lane.who.name }}</span>
      </button>
    </WithTip>
    <span class="unseen">{{ sentences.join(' ') }}</span>
    <div class="track" aria-hidden="true">
      <WithTip v-for="job in bars" :key="job.from" :tip="jobWords(campaign, job)">
        <span class="bar" :class="job.fate" :style="placeOf(job)">
          <span class="clip grow">{{ capitalised(job.label) }}</span>
          <strong v-if="job.chance !== undefined && job.chance < 1">{{ percent(job.chance) }}</strong>
          <component :is="MARKS[job.fate]" />
        </span>
      </WithTip>
    </div>
    <span>{{ details(costWords(lane.cost), idleWords(lane).replaceAll(' ', '\u00a0')) }}</span>
    <p v-if="troubles" class="troubles harm" aria-hidden="true">{{ troubles }}</p>
  </li>
</template>

<style scoped>
.name {
  color: var(--ink);
  justify-content: start;
  padding-inline: 0;
  text-decoration: underline dotted;
}

.track {
  background: linear-gradient(var(--line-strong), var(--line-strong)) center / 100% 1px no-repeat;
  height: 1.4rem;
  position: relative;
}

.bar {
  align-items: center;
  background: var(--gold-wash);
  border: 1px solid var(--gold);
  border-radius: 4px;
  container-type: inline-size;
  display: flex;
  inset-block: 0;
  justify-content: center;
  overflow: hidden;
  position: absolute;
  white-space: nowrap;
}

.bar > * {
  margin-inline: 0.2rem;
}

.unfinished {
  background: var(--card);
  border-radius: 4px 0 0 4px;
  border-right: 0;
  border-style: dashed;
}

.broken {
  background: var(--danger-wash);
  border-color: var(--danger);
}

@container (width < 4rem) {
  .bar > :not(svg) {
    display: none;
  }
}

.troubles {
  grid-column: 2 / -1;
  line-height: 1.2;
}
</style>
