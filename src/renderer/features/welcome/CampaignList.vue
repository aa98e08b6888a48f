<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { nextTick, shallowRef, useTemplateRef } from 'vue'
import type { Listed } from '@shared/protocol/requests'
import { useActs } from '../../state/acts'
import { useConnection } from '../../state/connection'
import { useScreen } from '../../state/screen'
import BigChoice from '../../ui/BigChoice.vue'
import CampaignRow from './CampaignRow.vue'

const { takesFocus } = defineProps<{ takesFocus?: boolean }>()
const emit = defineEmits<{ opened: [] }>()
const connection = useConnection()
const acts = useActs()
const screen = useScreen()
const library = shallowRef<{ campaigns: Listed[]; canBrowse: boolean }>()
const list = useTemplateRef<HTMLElement>('list')
/** Whether Enter was pressed before the list had come. */
let wantsLatest = false

async function load(): Promise<void> {
  library.value = (await acts.request('library', {})) ?? library.value
  await nextTick()
}

function focusLatest(): void {
  const latest = list.value?.querySelector('button') ?? list.value
  latest?.focus()
}

function openLatest(): void {
  const latest = library.value?.campaigns[0]
  wantsLatest = !library.value
  if (latest) void open(latest.path)
}

void load().then(() => {
  if (takesFocus) focusLatest()
  if (wantsLatest) openLatest()
})

async function open(path?: string): Promise<void> {
  if ((await acts.request('openCampaign', { path }))?.kind === 'opened') emit('opened')
}

async function rename({ path }: Listed, title: string): Promise<boolean> {
  if (!(await acts.request('renameListed', { path, title }))) return false
  await load()
  return true
}

async function remove({ path, title }: Listed): Promise<void> {
  if (!(await acts.request('unlist', { path }))) return
  await load()
  focusLatest()
  screen.notice = {
    message: `${title} is off the list until it is next opened. Its file is still at ${path}`,
    tone: 'plain',
  }
}
</script>

<template>
  <!-- It holds the focus until its campaigns come, so that a quick Enter starts no sample. -->
  <div ref="list" class="stack list" tabindex="-1" data-first @keydown.enter.self.prevent="openLatest">
    <CampaignRow
      v-for="campaign in library?.campaigns"
      :key="campaign.path"
      :campaign="campaign"
      :is-open="campaign.path === connection.snapshot?.file"
      :rename="(title) => rename(campaign, title)"
      @open="open(campaign.path)"
      @remove="remove(campaign)"
    />
    <BigChoice v-if="library?.canBrowse" title="Open a file…" :icon="FolderOpen" @click="open()">
      A campaign is one .manaboard file
    </BigChoice>
    <p v-else-if="library?.campaigns.length === 0" class="soft">
      Your campaigns will be listed here. To open one from elsewhere, start with “manaboard FILE”.
    </p>
  </div>
</template>

<style scoped>
.list {
  gap: 0.5rem;
  max-height: 60vh;
  outline: none;
  overflow-y: auto;
  padding: 3px;
  margin: -3px;
}
</style>
