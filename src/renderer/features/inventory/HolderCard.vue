<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { magicKindsFor } from '@shared/engine/holders'
import { itemsOf } from '@shared/world/items/items'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { useFaces } from '../faces/face'
import { COMMON_KINDS, itemFaceOf } from './item-faces'
import ItemRow from './ItemRow.vue'

const { holder } = defineProps<{ holder: Id | null; title: string }>()
const campaign = useCampaign()
const faces = useFaces()
const screen = useScreen()
const addable = computed(() =>
  [...magicKindsFor(campaign.value, holder), ...COMMON_KINDS].flatMap((kind) => {
    const face = itemFaceOf(faces, kind)
    return face ? [{ called: face.called ?? kind, dialog: face.dialog }] : []
  }),
)
</script>

<template>
  <section class="card" :aria-label="title">
    <div class="row head">
      <h3 class="grow clip">{{ title }}</h3>
      <button
        v-for="{ called, dialog } in addable"
        :key="called"
        class="button slim quiet"
        @click="screen.open(dialog, { holder })"
      >
        <Plus /> Add {{ called }}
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

.head {
  gap: 0.15rem;
}

h3 {
  flex-basis: 9rem;
}
</style>
