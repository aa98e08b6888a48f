<script setup lang="ts">
import { Check, TriangleAlert, X } from '@lucide/vue'
import { useScreen } from '../../state/screen'

const screen = useScreen()
</script>

<template>
  <div v-if="screen.notice" class="notice" :class="screen.notice.tone" role="alert">
    <component :is="screen.notice.tone === 'harm' ? TriangleAlert : Check" />
    <div class="grow">
      <p>{{ screen.notice.message }}</p>
      <ul v-if="screen.notice.rows" tabindex="0">
        <li v-for="{ name, words } in screen.notice.rows" :key="name">
          <strong>{{ name }}</strong> {{ words }}
        </li>
      </ul>
    </div>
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

ul {
  display: grid;
  font-size: var(--small);
  gap: 0.1rem 1.25rem;
  grid-template-columns: repeat(2, auto);
  margin-top: 0.25rem;
  max-height: 30vh;
  overflow-y: auto;
}

p,
li,
.button:not(.quiet) {
  color: var(--ink);
}
</style>
