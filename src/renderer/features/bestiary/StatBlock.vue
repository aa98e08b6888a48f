<script setup lang="ts">
import { computed } from 'vue'
import { details, figure, signed } from '@shared/base/words'
import type { Monster } from '@shared/world/bestiary/model'
import { ABILITIES, ABILITY_NAMES } from '@shared/world/creatures/abilities'
import LookUpList from '../lookup/LookUpList.vue'

/** An entry as it is written down. What is unknown is left out. */
const { monster } = defineProps<{ monster: Monster }>()

const known = (label: string, value: number | undefined, words = figure): string | undefined =>
  value === undefined ? undefined : `${label} ${words(value)}`.trim()

const lines = computed(() => {
  const { maxHp, hpDice, ac, touch, flatFooted, fortitude, reflex, will, attack, fullAttack } = monster
  return Object.entries({
    'Hit points': details(known('', maxHp), hpDice),
    'Armour class': details(known('', ac), known('touch', touch), known('flat-footed', flatFooted)),
    Saves: details(
      known('Fort', fortitude, signed),
      known('Ref', reflex, signed),
      known('Will', will, signed),
      known('SR', monster.sr),
    ),
    Initiative: known('', monster.initiative, signed),
    Speed: monster.speed,
    Attack: attack,
    'Full attack': fullAttack !== attack && fullAttack,
    'Special attacks': monster.specialAttacks,
    Defences: monster.defences,
    Notes: monster.notes,
  }).filter(([, words]) => words)
})
const scores = computed(() => ABILITIES.filter((ability) => monster[ability] !== undefined))
</script>

<template>
  <div class="block">
    <p class="kind">{{ details(monster.kind, monster.cr && `CR ${monster.cr}`) }}</p>
    <dl v-if="scores.length > 0" class="scores">
      <div v-for="ability in scores" :key="ability">
        <dt class="soft small">{{ ABILITY_NAMES[ability] }}</dt>
        <dd>{{ monster[ability] ?? '—' }}</dd>
      </div>
    </dl>
    <dl v-if="lines.length > 0" class="lines">
      <template v-for="[label, words] in lines" :key="label">
        <dt class="soft">{{ label }}</dt>
        <dd><LookUpList :text="String(words)" /></dd>
      </template>
    </dl>
  </div>
</template>

<style scoped>
.block {
  display: grid;
  gap: 0.5rem;
  overflow-wrap: anywhere;
}

.kind {
  border-bottom: 2px solid var(--gold);
  font: italic 1.1rem var(--display);
  padding-bottom: 0.3rem;
}

.scores {
  border-bottom: 1px solid var(--line);
  display: flex;
  justify-content: space-around;
  padding-bottom: 0.4rem;
  text-align: center;
}

.scores dd {
  font-weight: 650;
}

.lines {
  display: grid;
  gap: 0.2rem 0.75rem;
  grid-template-columns: fit-content(35%) minmax(0, 1fr);
}

.lines dd {
  white-space: pre-line;
}
</style>
