<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed, ref } from 'vue'
import { originOf, tableName } from '@shared/world/bestiary/bestiary'
import type { Monster } from '@shared/world/bestiary/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { isSecondClick } from '../../ui/clicks'
import DropMenu from '../../ui/DropMenu.vue'
import NumberField from '../../ui/NumberField.vue'
import MonsterDialog from './MonsterDialog.vue'
import StatBlock from './StatBlock.vue'

const { monster } = defineProps<{ monster: Monster }>()
const emit = defineEmits<{ kept: [name: string] }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()
const count = ref<number>()
const origin = computed(() => originOf(campaign.value, monster))
const group = computed(() => ({ name: tableName(campaign.value, monster), count: count.value }))

const encounters = computed(() => [
  ...Object.values(campaign.value.encounters).map(({ id, name }) => ({
    label: name,
    choose: () => acts.give({ type: 'addToEncounter', encounter: id, foe: group.value }),
  })),
  { label: 'A new encounter', choose: () => acts.give({ type: 'prepareEncounter', foes: [group.value] }) },
])

function edit(draft: Monster, formerly?: string): void {
  screen.open(MonsterDialog, { draft, formerly, onKept: (name: string) => emit('kept', name) })
}
</script>

<template>
  <section class="card page" :aria-label="monster.name">
    <div class="row">
      <h2 class="grow name">{{ monster.name }}</h2>
      <button class="button slim" @click="edit(monster, monster.name)">Edit</button>
      <button class="button slim" @click="edit({ ...monster, name: `${group.name} variant` })">Copy</button>
      <button
        v-if="origin !== 'srd'"
        class="button slim"
        @click="!isSecondClick($event) && acts.give({ type: 'resetMonster', monster: monster.name })"
      >
        {{ origin === 'own' ? 'Delete' : 'Revert' }}
      </button>
    </div>
    <StatBlock class="figures" :monster="monster" role="group" aria-label="Stat block" tabindex="0" />
    <form class="row bottom" @submit.prevent="acts.give({ type: 'addFoes', ...group })">
      <NumberField v-model="count" label="Number" placeholder="1" />
      <button class="button primary">Add to the fight</button>
      <DropMenu label="Add to an encounter" :items="encounters">Add to an encounter <ChevronDown /></DropMenu>
    </form>
  </section>
</template>

<style scoped>
.page {
  display: grid;
  gap: 0.5rem;
  grid-template: auto minmax(8rem, 1fr) auto / minmax(0, 1fr);
}

.name {
  flex-basis: 10rem;
}

.figures {
  align-content: start;
  contain: size;
  overflow-y: auto;
}

form :deep(.short) {
  width: 4.5rem;
}
</style>
