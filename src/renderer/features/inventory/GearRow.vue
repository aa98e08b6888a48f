<script setup lang="ts">
import { Shirt } from '@lucide/vue'
import { modifierWords } from '@shared/world/creatures/modifiers'
import type { Gear } from '@shared/world/items/model'
import { useActs } from '../../state/acts'

defineProps<{ item: Gear }>()
const acts = useActs()
</script>

<template>
  <Shirt :class="item.worn ? 'worn' : 'soft'" />
  <div class="grow">
    <strong>{{ item.name }}</strong>
    {{ item.worn ? '· worn' : '· not worn' }}
    <p class="soft small">{{ item.modifiers.map(modifierWords).join(', ') || 'It changes no figure.' }}</p>
  </div>
  <button
    v-if="item.holder"
    class="button slim"
    @click="acts.give({ type: 'setWorn', item: item.id, worn: !item.worn })"
  >
    {{ item.worn ? 'Take off' : 'Wear' }}
  </button>
</template>

<style scoped>
.worn {
  color: var(--gold);
}
</style>
