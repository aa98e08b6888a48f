<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import type { Activity } from '@shared/world/activity/model'
import { useActs } from '../../state/acts'
import DropMenu from '../../ui/DropMenu.vue'
import type { RowFacts } from './facts'

/** The activity in force as one word, with the others behind it. */
const { who, facts } = defineProps<{ who: Id; facts: RowFacts }>()
const acts = useActs()
const choose = (activity: Activity): Promise<void> =>
  acts.give({ type: 'chooseActivity', who: [who], activity })
const word = computed(() => facts.activities.find(({ value }) => value === facts.inForce)?.label)
const items = computed(() =>
  facts.activities.map(({ value, label }) => ({
    label,
    hint: value === facts.chosen ? 'chosen' : undefined,
    choose: () => choose(value),
  })),
)
</script>

<template>
  <div class="activity">
    <DropMenu
      v-if="word"
      class="quiet slim"
      :label="`${facts.name} activity: ${word}`"
      :title="facts.forced"
      :items="items"
      >{{ word }}</DropMenu
    >
    <button
      v-if="facts.chosen === 'sleep' && !facts.down"
      class="button slim"
      :aria-label="`Wake ${facts.name}`"
      @click="choose('light')"
    >
      Wake
    </button>
  </div>
</template>

<style scoped>
.activity {
  display: flex;
  min-width: 3.5rem;
}
</style>
