<script setup lang="ts">
import { Armchair, Footprints, Moon } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import type { Activity } from '@shared/world/activity/model'
import { useActs } from '../../state/acts'
import type { RowFacts } from './facts'

const ICONS = { sleep: Moon, light: Armchair, heavy: Footprints }

/** The activity in force as a word, between the others as icons. */
const { who, facts } = defineProps<{ who: Id; facts: RowFacts }>()
const acts = useActs()
const choose = (activity: Activity): Promise<void> =>
  acts.give({ type: 'chooseActivity', who: [who], activity })
const canWake = computed(() => facts.chosen === 'sleep' && !facts.down)
</script>

<template>
  <div v-if="facts.inForce" class="activity small" role="group" :aria-label="`${facts.name} activity`">
    <template v-for="{ value, label } in facts.activities" :key="value">
      <button
        v-if="canWake && value === 'light'"
        class="button slim"
        :aria-label="`Wake ${facts.name}`"
        @click="choose(value)"
      >
        Wake
      </button>
      <button
        v-else
        class="choice"
        :class="{ lit: value === facts.inForce }"
        :aria-label="label"
        :aria-pressed="value === facts.chosen"
        :title="(value === facts.inForce && facts.forced) || label"
        @click="choose(value)"
      >
        <template v-if="value === facts.inForce">{{ label }}</template>
        <component :is="ICONS[value]" v-else />
      </button>
    </template>
  </div>
</template>

<style scoped>
.activity {
  display: flex;
}

.choice {
  border-radius: var(--radius-small);
  color: var(--soft);
  display: grid;
  min-height: 1.5rem;
  min-width: 1.5rem;
  place-items: center;
}

.choice:hover {
  background: var(--raised);
}

.lit {
  color: var(--ink);
  min-width: 2.6rem;
  padding-inline: 0.15rem;
}

.choice[aria-pressed='true']:not(.lit) {
  border: 1px dotted var(--line);
}
</style>
