<script setup lang="ts">
import { BookOpen, ListX, Pencil } from '@lucide/vue'
import { nextTick, ref, useTemplateRef } from 'vue'
import type { Listed } from '@shared/protocol/requests'
import BigChoice from '../../ui/BigChoice.vue'
import { focusAndSelect } from '../../ui/focus'

const { campaign, rename } = defineProps<{
  campaign: Listed
  isOpen: boolean
  rename: (title: string) => Promise<boolean>
}>()
defineEmits<{ open: []; remove: [] }>()
/** The title being typed, if it is being renamed. */
const draft = ref<string>()
const box = useTemplateRef<HTMLInputElement>('box')
const pencil = useTemplateRef<HTMLElement>('pencil')

async function begin(): Promise<void> {
  draft.value = campaign.title
  await nextTick()
  focusAndSelect(box.value)
}

async function end(): Promise<void> {
  draft.value = undefined
  await nextTick()
  pencil.value?.focus()
}

/** Only its file can bring a campaign back to the list, so taking it off is asked about first. */
const leaving = ref(false)
const keep = useTemplateRef<HTMLElement>('keep')
const cross = useTemplateRef<HTMLElement>('cross')

async function askToRemove(asking: boolean): Promise<void> {
  leaving.value = asking
  await nextTick()
  const next = asking ? keep : cross
  next.value?.focus()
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
  <div v-else-if="leaving" class="row campaign" @keydown.esc.stop="askToRemove(false)">
    <p class="grow">
      Take <strong>{{ campaign.title }}</strong> off the list? Its file stays, and opening that lists it
      again.
    </p>
    <button class="button" @click="$emit('remove')">Take it off</button>
    <button ref="keep" class="button primary" @click="askToRemove(false)">Keep it</button>
  </div>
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
      ref="cross"
      class="button quiet slim"
      :disabled="isOpen"
      :aria-label="`Remove ${campaign.title} from the list`"
      :title="isOpen ? 'The open campaign stays on the list' : 'Remove from the list; the file stays'"
      @click="askToRemove(true)"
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
