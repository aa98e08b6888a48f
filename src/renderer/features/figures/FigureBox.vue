<script setup lang="ts">
import { computed } from 'vue'
import type { Explained } from '@shared/base/explained'
import { parseNumber } from '@shared/base/matching'
import LiveField from '../../ui/LiveField.vue'
import WhyText from '../../ui/WhyText.vue'
import { figureWords } from './figures'

/** A value as it is written down, and beside it the figure in force, where that differs. */
const { value, inForce } = defineProps<{
  field: string
  label: string
  value: string
  save: (text: string) => Promise<unknown>
  inForce?: Explained | null
  remark?: string
  /** Whether it holds sentences, and so has room for several lines. */
  long?: boolean
}>()
const differs = computed(() => inForce?.value !== parseNumber(value))
</script>

<template>
  <div class="figure">
    <LiveField :label="label" :value="value" :save="save" :long="long" />
    <WhyText v-if="inForce && differs" class="aside in-force" :why="inForce">
      <span class="unseen">{{ label }} in force </span>→ {{ figureWords(field, inForce) }}
    </WhyText>
    <span v-else-if="remark" class="aside remark soft">{{ remark }}</span>
  </div>
</template>

<style scoped>
.figure {
  align-self: start;
  min-width: 0;
  position: relative;
}

.short {
  width: 6.5rem;
}

.figure :deep(.aside) {
  bottom: 0;
  line-height: var(--control);
  position: absolute;
  right: 0.4rem;
}

.figure :deep(.in-force) {
  color: var(--gold);
  font-weight: 650;
}

.remark {
  font-size: 0.7rem;
  font-style: italic;
  pointer-events: none;
}
</style>
