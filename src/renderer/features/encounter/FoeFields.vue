<script setup lang="ts">
import NumberField from '../../ui/NumberField.vue'
import type { FoeForm } from './foe-form'

defineProps<{ first?: boolean }>()
const foe = defineModel<FoeForm>({ required: true })
</script>

<template>
  <div class="row bottom foe">
    <label class="field grow name">
      <span>Foe, or an NPC’s name</span>
      <input v-model="foe.name" placeholder="Goblin x5" autocomplete="off" :data-first="first || undefined" />
    </label>
    <NumberField v-model="foe.count" label="Number" placeholder="1" />
    <label class="field short"><span>Hp each</span><input v-model="foe.hp" /></label>
    <NumberField v-model="foe.initiative" label="Initiative" placeholder="roll" />
    <NumberField v-model="foe.modifier" label="Modifier" placeholder="0" />
    <label class="tick"><input v-model="foe.hidden" type="checkbox" /> Hidden</label>
  </div>
</template>

<style scoped>
.name {
  flex-basis: 10rem;
}

.foe :deep(.short) {
  width: 4.7rem;
}

.tick {
  height: 2.125rem;
}
</style>
