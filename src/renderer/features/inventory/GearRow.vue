<script setup lang="ts">
import { Package, Shirt } from '@lucide/vue'
import { computed } from 'vue'
import { modifierWords } from '@shared/world/creatures/modifiers'
import type { Gear } from '@shared/world/items/model'
import { useActs } from '../../state/acts'

const { item } = defineProps<{ item: Gear }>()
const acts = useActs()
/** Otherwise it is plain loot, such as a rope. */
const isWearable = computed(() => item.worn || item.modifiers.length > 0)
</script>

<template>
  <component :is="isWearable ? Shirt : Package" :class="item.worn ? 'worn' : 'soft'" />
  <div class="grow">
    <strong>{{ item.name }}</strong>
    {{ isWearable ? (item.worn ? '· worn' : '· not worn') : '' }}
    <p v-if="isWearable" class="soft small">
      {{ item.modifiers.map(modifierWords).join(', ') || 'It changes no figure.' }}
    </p>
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
