<script setup lang="ts">
import { Dices } from '@lucide/vue'
import type { Proposal, SeatView } from '@shared/features/seats/model'

const { view } = defineProps<{ view: SeatView }>()
defineEmits<{ begin: [title: string, proposal: Proposal] }>()
</script>

<template>
  <div class="choices even" role="group" aria-label="Activity and initiative">
    <button
      v-for="{ activity, name, chosen } in view.activities"
      :key="activity"
      class="button"
      :aria-pressed="chosen"
      @click="$emit('begin', `Activity: ${name}`, { kind: 'activity', activity })"
    >
      {{ name }}
    </button>
    <button class="button initiative" @click="$emit('begin', 'Initiative', { kind: 'initiative' })">
      <Dices /> Initiative
    </button>
  </div>
  <details v-if="view.items.length > 0" :open="view.spells.length === 0">
    <summary>
      Items <span class="soft small">{{ view.items.map(({ name }) => name).join(', ') }}</span>
    </summary>
    <ul>
      <li v-for="({ name, words, usable }, index) in view.items" :key="index" class="entry">
        <span class="grow">
          <strong>{{ name }}</strong>
          <span class="soft small">{{ words }}</span>
        </span>
        <button
          v-if="usable"
          class="button"
          :aria-label="`Use ${name}`"
          @click="$emit('begin', `Use ${name}`, { kind: 'item', item: name, targets: [] })"
        >
          Use
        </button>
      </li>
    </ul>
  </details>
</template>

<style scoped>
.choices > .initiative {
  flex: none;
}

summary {
  border-block: 1px solid var(--line);
  cursor: pointer;
  line-height: var(--thumb);
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
