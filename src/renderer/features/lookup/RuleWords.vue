<script setup lang="ts">
import type { RuleCard } from '@shared/features/lookup/condition-cards'

defineProps<{ card: RuleCard }>()
</script>

<template>
  <p class="means">{{ card.means }}</p>
  <div class="shares">
    <section>
      <h3>What Manaboard applies</h3>
      <ul v-if="card.applied?.length">
        <li v-for="line in card.applied" :key="line">{{ line }}</li>
      </ul>
      <p v-else class="soft">Nothing.</p>
    </section>
    <section>
      <h3>Left to you</h3>
      <p v-if="card.left">{{ card.left }}</p>
      <p v-else class="soft">{{ card.applied?.length ? 'Whatever is not listed here.' : 'All of it.' }}</p>
    </section>
  </div>
</template>

<style scoped>
.means {
  border-left: 3px solid var(--gold);
  font-size: 1.05rem;
  padding-left: 0.75rem;
}

.shares {
  display: grid;
  gap: 1rem;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
}

ul {
  list-style: disc;
  padding-left: 1.1rem;
}
</style>
