<script setup lang="ts">
import { ClipboardCopy } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { makeTime } from '@shared/base/time-of-day'
import { MINUTE } from '@shared/base/units'
import { count } from '@shared/base/words'
import { writeRecap } from '@shared/features/exports/recap'
import type { Recap } from '@shared/features/recap/recap'
import { dayIndex, nameOfDay } from '@shared/world/clock/dates'
import { useActs } from '../../state/acts'
import { useCampaign, useConnection } from '../../state/connection'
import GridTable from '../../ui/GridTable.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { useExporting } from '../files/exporting'

const connection = useConnection()
const campaign = useCampaign()
const acts = useActs()
const dialog = useDialog()
const { copy, save } = useExporting()
const recap = shallowRef<Recap>()
const days = computed(() => [...Map.groupBy(recap.value?.lines ?? [], ({ at }) => dayIndex(at))])

watch(
  () => connection.snapshot?.revision,
  async () => (recap.value = await acts.request('recap', {})),
  { immediate: true },
)
</script>

<template>
  <DialogFrame title="The story so far" :width="48">
    <div class="story stack" tabindex="0" role="region" aria-label="The recap" data-first>
      <template v-if="recap">
        <p class="soft">{{ recap.summary }}</p>
        <p v-if="days.length === 0">Nothing to tell yet. Fights, rests, finds and your notes will be here.</p>
        <section v-for="[day, lines] in days" :key="day">
          <h3>{{ nameOfDay(campaign.calendar, day).full }}</h3>
          <ol>
            <li v-for="({ at, text, details }, index) in lines" :key="index">
              <span class="soft small">{{ makeTime(at - (at % MINUTE)) }}</span>
              <div :class="{ fight: details.length > 0 }">
                <p v-for="line in [text, ...details]" :key="line">{{ line }}</p>
              </div>
            </li>
          </ol>
        </section>
        <section v-if="recap.casting.rows.length > 0">
          <h3>Spells cast</h3>
          <GridTable :grid="recap.casting" />
        </section>
      </template>
    </div>
    <div class="row">
      <span v-if="recap?.withheld" class="small grow"
        >Hidden foes are left out, with {{ count(recap.withheld, 'line') }} that might give one away.</span
      >
      <span v-else class="soft small grow">Hidden foes are left out. Your notes and alarms are in.</span>
      <button
        class="button"
        :disabled="!recap"
        @click="recap && copy(writeRecap(campaign, recap), 'The recap')"
      >
        <ClipboardCopy /> Copy
      </button>
      <button class="button" @click="save('recap')">Save as Markdown</button>
      <button class="button primary" @click="dialog.close()">Done</button>
    </div>
  </DialogFrame>
</template>

<style scoped>
.story {
  height: min(32rem, 65vh);
  outline-offset: 4px;
  overflow-y: auto;
}

li {
  align-items: baseline;
  display: grid;
  grid-template-columns: 4.2rem minmax(0, 1fr);
  margin-top: 0.4rem;
}

.fight > :first-child {
  color: var(--gold);
  font-weight: 600;
}
</style>
