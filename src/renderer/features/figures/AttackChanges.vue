<script setup lang="ts">
import { computed } from 'vue'
import { signed } from '@shared/base/words'
import type { Creature } from '@shared/world/creatures/model'
import { attackChanges } from '@shared/world/creatures/stats'
import WhyText from '../../ui/WhyText.vue'

const { creature, lead = 'Add to their own rolls:' } = defineProps<{ creature: Creature; lead?: string }>()
const changes = computed(() =>
  (['melee', 'ranged'] as const)
    .flatMap((reach) =>
      Object.entries(attackChanges(creature, reach)).map(([roll, why]) => ({
        label: `${reach} ${roll}`,
        why,
      })),
    )
    .filter(({ why }) => why.parts.some(([amount]) => amount !== 0)),
)
</script>

<template>
  <p v-if="changes.length > 0" class="row small">
    <span class="soft">{{ lead }}</span>
    <WhyText v-for="{ label, why } in changes" :key="label" :why="why"
      >{{ label }} <strong>{{ signed(why.value) }}</strong></WhyText
    >
  </p>
</template>

<style scoped>
p {
  gap: 0 0.8rem;
}
</style>
