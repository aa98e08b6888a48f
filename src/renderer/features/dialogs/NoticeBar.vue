<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue'
import { useScreen } from '../../state/screen'

const screen = useScreen()
</script>

<template>
  <div v-if="screen.notice" class="notice" :class="screen.notice.tone" role="alert">
    <component :is="screen.notice.tone === 'harm' ? TriangleAlert : Check" />
    <p class="grow">{{ screen.notice.message }}</p>
    <button v-if="screen.notice.overrule" type="button" class="button slim" @click="screen.notice.overrule()">
      Do it anyway
    </button>
    <button type="button" class="button quiet slim" aria-label="Dismiss" @click="screen.notice = null">
      <X />
    </button>
  </div>
</template>

<style scoped>
.notice {
  align-items: center;
  background: var(--gold-wash);
  border: 1px solid var(--gold);
  border-radius: var(--radius-small);
  display: flex;
  gap: 0.6rem;
  overflow-wrap: anywhere;
  padding: 0.45rem 0.5rem 0.45rem 0.75rem;
}

.notice.harm {
  background: var(--danger-wash);
  border-color: var(--danger);
}

p,
.button:not(.quiet) {
  color: var(--ink);
}
</style>
