<script setup lang="ts">
import { ArrowDown, ArrowUp, Hourglass, X } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { roughDuration } from '@shared/base/duration'
import { capitalised } from '@shared/base/words'
import type { Character } from '@shared/engine/campaign'
import type { Command } from '@shared/engine/commands'
import { useActs } from '../../state/acts'

const { character } = defineProps<{ character: Character }>()
const acts = useActs()
const root = useTemplateRef<HTMLElement>('root')
const queue = computed(() => character.queue ?? [])

/** The focus follows the task, or stays in the list if that is gone, so that the keyboard can go on. */
async function change(command: Command, next?: string): Promise<void> {
  await acts.give(command)
  await nextTick()
  const button = next && root.value?.querySelector<HTMLElement>(`[data-step="${next}"]:enabled`)
  const target = button || root.value
  target?.focus()
}

const move = (from: number, by: 1 | -1): Promise<void> =>
  change({ type: 'moveQueued', who: character.id, from, to: from + by }, `${from + by} ${by}`)
</script>

<template>
  <div ref="root" class="queue" role="group" :aria-label="`${character.name}’s queue`" tabindex="-1">
    <p v-if="character.task" class="row">
      <Hourglass class="number" />
      <strong class="grow">{{ capitalised(character.task.label) }}</strong>
      <span class="soft small">{{ roughDuration(character.task.seconds - character.task.done) }} to go</span>
      <button class="button slim" @click="change({ type: 'stopTask', who: [character.id] })">Stop</button>
    </p>
    <p v-else-if="queue.length === 0" class="soft">{{ character.name }} has nothing to do yet.</p>
    <ol v-if="queue.length > 0">
      <li v-for="({ label }, index) in queue" :key="index" class="row">
        <span class="number soft">{{ index + 1 }}</span>
        <span class="grow">{{ capitalised(label) }}</span>
        <button
          class="button slim quiet"
          :disabled="index === 0"
          :data-step="`${index + 1} -1`"
          :aria-label="`Sooner: ${label}`"
          @click="move(index + 1, -1)"
        >
          <ArrowUp />
        </button>
        <button
          class="button slim quiet"
          :disabled="index === queue.length - 1"
          :data-step="`${index + 1} 1`"
          :aria-label="`Later: ${label}`"
          @click="move(index + 1, 1)"
        >
          <ArrowDown />
        </button>
        <button
          class="button slim quiet"
          :aria-label="`Take out ${label}`"
          @click="change({ type: 'unqueue', who: character.id, position: index + 1 })"
        >
          <X />
        </button>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.queue .row {
  flex-wrap: nowrap;
  padding-block: 0.1rem;
}

.number {
  text-align: center;
  width: 1.2rem;
}
</style>
