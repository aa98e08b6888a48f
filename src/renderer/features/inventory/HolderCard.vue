<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { kindsFor } from '@shared/engine/holders'
import { itemsOf } from '@shared/world/items/items'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { itemFaceOf, useFaces } from '../faces/face'
import ItemRow from './ItemRow.vue'

const { holder } = defineProps<{ holder: Id | null; title: string }>()
const campaign = useCampaign()
const faces = useFaces()
const screen = useScreen()
const addable = computed(() =>
  kindsFor(campaign.value, holder).flatMap((kind) => {
    const face = itemFaceOf(faces, kind)
    return face ? [{ kind, dialog: face.dialog }] : []
  }),
)
</script>

<template>
  <section class="card" :aria-label="title">
    <div class="row">
      <h3 class="grow clip">{{ title }}</h3>
      <button
        v-for="{ kind, dialog } in addable"
        :key="kind"
        class="button slim quiet"
        @click="screen.open(dialog, { holder })"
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
