<script setup lang="ts">
import { ABILITIES } from '@shared/world/creatures/abilities'
import { SAVES } from '@shared/world/creatures/modifiers'
import type { FoeFigures } from '@shared/world/fights/foe-commands'
import { ARMOUR_CLASSES } from './figures'

type Field = keyof FoeFigures

const FIGURES: Field[] = [
  ...ARMOUR_CLASSES,
  ...SAVES,
  ...ABILITIES,
  'maxHp',
  'hitDice',
  'initiative',
  'sr',
  'failure',
  'cr',
]
const SENTENCES: Field[] = ['kind', 'speed', 'attack', 'fullAttack', 'specialAttacks', 'defences', 'notes']

/** Lays out a box for each field of a stat block. */
defineSlots<{ default: (box: { field: Field; long: boolean }) => unknown }>()
</script>

<template>
  <div class="fields">
    <slot v-for="field in FIGURES" :key="field" :field="field" :long="false" />
  </div>
  <div class="fields sentences">
    <slot v-for="field in SENTENCES" :key="field" :field="field" :long="true" />
  </div>
</template>

<style scoped>
.sentences {
  grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
}

.sentences > :deep(:last-child) {
  grid-column: 1 / -1;
}
</style>
