<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { Id } from '@shared/base/fields'
import { itemsOf } from '@shared/world/items/items'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import ItemDialog from '../../systems/mana/ItemDialog.vue'
import ItemRow from './ItemRow.vue'

defineProps<{ holder: Id | null; title: string }>()
const campaign = useCampaign()
const screen = useScreen()
</script>

<template>
  <section class="card" :aria-label="title">
    <div class="row">
      <h3 class="grow clip">{{ title }}</h3>
      <button
        v-for="kind in ['gem', 'adder']"
        :key="kind"
        class="button slim quiet"
        @click="screen.open(ItemDialog, { kind, holder })"
      >
        <Plus /> Add {{ kind }}
      </button>
    </div>
    <ul>
      <ItemRow v-for="item in itemsOf(campaign, holder)" :key="item.id" :item="item" />
    </ul>
  </section>
</template>

<style scoped>
.card {
  padding-block: 0.5rem;
}
</style>
