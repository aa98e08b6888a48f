<script setup lang="ts">
import type { PlayersView } from '@shared/features/players/view'

defineProps<{ member: PlayersView['party'][number] }>()
</script>

<template>
  <li class="card" :class="{ away: member.away }" :aria-label="member.name">
    <h2 class="clip">
      {{ member.name }} <em v-if="member.away" class="soft">away </em
      ><span class="harm">{{ member.status }}</span>
    </h2>
    <div
      v-for="{ name, share, words } in member.bars"
      :key="name"
      :class="{ health: name === 'hit points', low: share <= 0.5 }"
    >
      <p>
        <span class="soft">{{ name }}</span> <strong>{{ words }}</strong>
      </p>
      <div class="track"><div :style="{ width: `${share * 100}%` }" /></div>
    </div>
    <p v-if="member.effects.length > 0" class="effects">
      <span v-for="(effect, index) in member.effects" :key="index"
        >{{ effect }}{{ index < member.effects.length - 1 ? ', ' : '' }}</span
      >
    </p>
  </li>
</template>

<style scoped>
li {
  align-content: start;
  display: grid;
  gap: 0.35em;
  grid-template-columns: minmax(0, 1fr);
}

h2 {
  font-size: 1.6em;
  line-height: 1.3;
}

.away {
  background: none;
  border-style: dashed;
}

em,
.harm {
  font-size: 0.65em;
}

p {
  display: flex;
  justify-content: space-between;
}

.track {
  background: var(--well);
  border-radius: 1em;
  overflow: hidden;
}

.track > div {
  background: linear-gradient(90deg, var(--magic-deep), var(--magic));
  height: 0.55em;
  transition: width var(--quick);
}

.health .track > div {
  background: var(--soft);
}

.health.low .track > div {
  background: var(--danger);
}

.effects {
  color: var(--gold);
  flex-wrap: wrap;
  font-size: 0.9em;
  gap: 0 0.3em;
  justify-content: start;
  line-height: 1.25;
}
</style>
