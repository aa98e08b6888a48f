<script setup lang="ts">
import { BookOpen, FolderOpen } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { useConnection } from '../app/connection'
import { useOrders } from '../app/orders'
import BigChoice from '../ui/BigChoice.vue'

const emit = defineEmits<{ opened: [] }>()
const connection = useConnection()
const orders = useOrders()
const library = computedAsync(async () => orders.accepted(await connection.ask('library', {})))

async function open(path?: string): Promise<void> {
  if (orders.accepted(await connection.ask('openCampaign', { path }))?.kind === 'opened') emit('opened')
}
</script>

<template>
  <div v-if="library" class="stack list">
    <BigChoice
      v-for="{ path, title } in library.campaigns"
      :key="path"
      :title="title"
      :icon="BookOpen"
      @click="open(path)"
    >
      {{ path }}
    </BigChoice>
    <BigChoice v-if="library.canBrowse" title="Open a file…" :icon="FolderOpen" @click="open()">
      A campaign is one .manaboard file
    </BigChoice>
    <p v-else-if="library.campaigns.length === 0" class="soft">
      Your campaigns will be listed here. To open one from elsewhere, start with “manaboard FILE”.
    </p>
  </div>
</template>

<style scoped>
.list {
  gap: 0.5rem;
  max-height: 60vh;
  overflow-y: auto;
  padding: 3px;
  margin: -3px;
}
</style>
