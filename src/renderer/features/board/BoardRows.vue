<script setup lang="ts">
import type { Id } from '@shared/base/fields'
import { useScreen } from '../../state/screen'
import GrowingRows from '../../ui/GrowingRows.vue'
import FightRow from '../row/FightRow.vue'
import PartyRow from '../row/PartyRow.vue'
import CharacterSheet from '../sheet/CharacterSheet.vue'

defineProps<{ people: Id[]; fighting: boolean; roomy: boolean }>()
const screen = useScreen()
const showSheet = (who: Id): void => screen.show(`sheet ${who}`, CharacterSheet, { who })
</script>

<template>
  <ul class="stack">
    <GrowingRows v-slot="{ drawn }" :rows="people">
      <template v-for="who in drawn" :key="who">
        <FightRow v-if="fighting" :who="who" @sheet="showSheet(who)" />
        <PartyRow v-else :who="who" :roomy="roomy" @sheet="showSheet(who)" />
      </template>
    </GrowingRows>
  </ul>
</template>

<style scoped>
ul {
  gap: 0.25rem;
}
</style>
