<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised } from '@shared/base/words'
import type { Creature } from '@shared/world/creatures/model'
import { imposedOn } from '@shared/world/creatures/scores'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import ChipList from '../../ui/ChipList.vue'
import LookUpName from '../lookup/LookUpName.vue'
import ConditionDialog from './ConditionDialog.vue'

const { creature } = defineProps<{ creature: Creature }>()
const acts = useActs()
const screen = useScreen()
const held = computed(() => imposedOn(creature))

function lift(name: string): void {
  const condition = held.value.find((one) => capitalised(one) === name)
  if (condition) void acts.give({ type: 'lift', who: [creature.id], condition })
}
</script>

<template>
  <div class="row">
    <button class="button slim" @click="screen.open(ConditionDialog, { who: creature.id })">
      <Plus /> Condition
    </button>
    <ChipList label="Conditions" :names="held.map(capitalised)" @remove="lift">
      <template #default="{ chip }"><LookUpName class="clip" :name="chip" :among="['condition']" /></template>
    </ChipList>
    <slot />
  </div>
</template>
