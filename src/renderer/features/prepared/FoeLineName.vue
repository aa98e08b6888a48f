<script setup lang="ts">
import { computed } from 'vue'
import type { FoeGroup } from '@shared/world/initiative/model'
import { useScreen } from '../../state/screen'
import LiveField from '../../ui/LiveField.vue'
import MonsterCardDialog from '../bestiary/MonsterCardDialog.vue'
import type { Coming } from '../encounter/foe-form'
import CharacterSheet from '../sheet/CharacterSheet.vue'

/** A name leads to its sheet or its stat block. A plain foe has neither, and can be renamed instead. */
const { group, coming } = defineProps<{
  group: FoeGroup
  coming: Coming
  rename: (name: string) => Promise<void>
}>()
const screen = useScreen()
const hasLostSheet = computed(() => group.needsSheet && !coming.character)
const about = computed(() => (coming.monster?.name === group.name ? coming.figures : coming.words))

function lookAt(): void {
  const { character, monster } = coming
  if (character) screen.show(`sheet ${character.id}`, CharacterSheet, { who: character.id })
  else if (monster) screen.open(MonsterCardDialog, { name: monster.name })
}
</script>

<template>
  <div class="row">
    <button v-if="coming.character ?? coming.monster" type="button" class="display" @click="lookAt">
      {{ group.name }}
    </button>
    <span v-else-if="hasLostSheet" class="display">{{ group.name }}</span>
    <LiveField v-else class="called" label="Called" bare :value="group.name" :save="rename" />
    <span class="small" :class="hasLostSheet ? 'harm' : 'soft'">{{ about }}</span>
  </div>
</template>

<style scoped>
.display {
  font-size: 1.15rem;
}

button.display {
  text-decoration: underline dotted var(--line-strong);
  text-underline-offset: 0.2em;
}

.called {
  position: relative;
  width: 10rem;
}

.called :deep(input) {
  font: 600 1.05rem/1.2 var(--display);
  min-height: 0;
  padding-block: 0.1rem;
}
</style>
