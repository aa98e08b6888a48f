<script setup lang="ts">
import { sideOf, type Creature } from '@shared/world/creatures/model'
import { useActs } from '../../state/acts'
import { optionsOf } from '../../ui/options'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'

defineProps<{ creature: Creature }>()
const acts = useActs()
</script>

<template>
  <div v-if="sideOf(creature) !== 'party'" class="field">
    <span>Side</span>
    <SegmentedChoice
      class="sides"
      label="Side"
      :options="optionsOf(['ally', 'foe'])"
      :chosen="sideOf(creature)"
      @choose="acts.give({ type: 'takeSide', who: [creature.id], ally: $event === 'ally' })"
    />
  </div>
</template>

<style scoped>
.sides {
  min-height: var(--control);
}
</style>
