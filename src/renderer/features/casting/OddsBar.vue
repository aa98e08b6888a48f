<script setup lang="ts">
import { percent } from '@shared/base/words'
import WhyText from '../../ui/WhyText.vue'

defineProps<{ shares: { chance: number; label: string; why: string; tone: 'works' | 'plain' | 'harm' }[] }>()
</script>

<template>
  <div>
    <div class="bar" aria-hidden="true">
      <span
        v-for="share in shares"
        :key="share.label"
        :class="share.tone"
        :style="{ flexGrow: share.chance * 100 }"
      />
    </div>
    <p class="row legend">
      <WhyText
        v-for="share in shares"
        :key="share.label"
        :why="share.why"
        :class="{
          harm: share.tone === 'harm' && share.chance > 0,
          soft: share.tone === 'plain' || share.chance === 0,
        }"
      >
        <strong>{{ percent(share.chance) }}</strong> {{ share.label }}
      </WhyText>
    </p>
  </div>
</template>

<style scoped>
.bar {
  border-radius: var(--radius-small);
  display: flex;
  height: 1.25rem;
  margin-bottom: 0.35rem;
  overflow: hidden;
}

.bar > span {
  background: var(--line-strong);
  transition: flex-grow var(--quick);
}

.bar > .works {
  background: linear-gradient(90deg, var(--magic-deep), var(--magic));
}

.bar > .harm {
  background: repeating-linear-gradient(-45deg, var(--danger) 0 6px, var(--danger-wash) 6px 8px);
}

.legend {
  justify-content: space-between;
}

strong {
  font-size: 1.05rem;
}
</style>
