<script setup lang="ts">
import { computed } from 'vue'
import type { SeatSpell } from '@shared/features/seats/model'
import ChancePair from './ChancePair.vue'

const { spells } = defineProps<{ spells: SeatSpell[] }>()
const search = defineModel<string>('search', { required: true })
const only = defineModel<number | null>('level', { required: true })
defineEmits<{ choose: [spell: string] }>()

// A phone's keyboard chooses its own apostrophe.
const plain = (text: string): string => text.toLowerCase().replace(/['’]/g, '')

const levels = computed(() => [...new Set(spells.map(({ level }) => level))].sort((a, b) => a - b))

const groups = computed(() => {
  const words = plain(search.value).split(' ')
  const found = spells.filter(({ name }) => words.every((word) => plain(name).includes(word)))
  const chosen = levels.value.filter((level) => level === only.value)
  // The highest first, since those are the gambles.
  return (chosen.length > 0 ? chosen : [...levels.value].reverse())
    .map((level) => ({ level, members: found.filter((spell) => spell.level === level) }))
    .filter(({ members }) => members.length > 0)
})

/** A search looks through every level. */
function find(event: Event): void {
  search.value = (event.target as HTMLInputElement).value
  only.value = null
}
</script>

<template>
  <section class="stack" aria-label="Spells">
    <input
      :value="search"
      type="search"
      aria-label="Find a spell"
      placeholder="Find a spell"
      autocomplete="off"
      spellcheck="false"
      @input="find"
    />
    <div v-if="levels.length > 1" class="levels" role="group" aria-label="Level">
      <button class="button" :aria-pressed="only === null" @click="only = null">All</button>
      <button
        v-for="level in levels"
        :key="level"
        class="button"
        :aria-label="`Level ${level}`"
        :aria-pressed="only === level"
        @click="only = level"
      >
        {{ level }}
      </button>
    </div>
    <div v-for="{ level, members } in groups" :key="level">
      <h2 class="eyebrow">Level {{ level }}</h2>
      <button v-for="spell in members" :key="spell.name" class="entry" @click="$emit('choose', spell.name)">
        <span class="grow">
          <strong>{{ spell.name }}</strong>
          <span class="soft small">{{ [spell.cost, spell.does].filter(Boolean).join(' · ') }}</span>
        </span>
        <ChancePair :odds="spell" />
      </button>
    </div>
    <p v-if="groups.length === 0" class="empty">No spell of yours matches “{{ search }}”.</p>
  </section>
</template>

<style scoped>
.levels {
  display: grid;
  gap: 0.25rem;
  grid-template-columns: repeat(auto-fit, minmax(2.25rem, 1fr));
}

.levels .button {
  padding-inline: 0;
}
</style>
