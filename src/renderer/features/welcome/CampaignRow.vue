<script setup lang="ts">
import { BookOpen, ListX, Pencil } from '@lucide/vue'
import { nextTick, ref, useTemplateRef } from 'vue'
import type { Listed } from '@shared/protocol/requests'
import BigChoice from '../../ui/BigChoice.vue'

const { campaign, rename } = defineProps<{ campaign: Listed; rename: (title: string) => Promise<boolean> }>()
defineEmits<{ open: []; remove: [] }>()
/** The title being typed, if it is being renamed. */
const draft = ref<string>()
const box = useTemplateRef<HTMLInputElement>('box')
const pencil = useTemplateRef<HTMLElement>('pencil')

async function begin(): Promise<void> {
  draft.value = campaign.title
  await nextTick()
  box.value?.focus()
  box.value?.select()
}

async function end(): Promise<void> {
  draft.value = undefined
  await nextTick()
  pencil.value?.focus()
}

async function save(): Promise<void> {
  const title = draft.value?.trim()
  if (!title || title === campaign.title || (await rename(title))) await end()
}
</script>

<template>
  <form v-if="draft !== undefined" class="row campaign" @submit.prevent="save" @keydown.esc.stop="end">
    <input ref="box" v-model="draft" class="grow" aria-label="Title" />
    <button class="button primary">Rename</button>
    <button type="button" class="button" @click="end">Cancel</button>
  </form>
  <div v-else class="row campaign">
    <BigChoice class="grow" :title="campaign.title" :icon="BookOpen" @click="$emit('open')">
      {{ campaign.path }}
    </BigChoice>
    <button
      ref="pencil"
      class="button quiet slim"
      :aria-label="`Rename ${campaign.title}`"
      title="Rename"
      @click="begin"
    >
      <Pencil />
    </button>
    <button
      class="button quiet slim"
      :aria-label="`Remove ${campaign.title} from the list`"
      title="Remove from the list; the file stays"
      @click="$emit('remove')"
    >
      <ListX />
    </button>
  </div>
</template>

<style scoped>
.campaign {
  flex: none;
  flex-wrap: nowrap;
  gap: 0.25rem;
  min-height: 3.6rem;
}
</style>
