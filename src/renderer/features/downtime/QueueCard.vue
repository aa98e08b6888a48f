<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '@shared/engine/campaign'
import { useScreen } from '../../state/screen'
import QueueDialog from './QueueDialog.vue'
import QueueList from './QueueList.vue'
import { useWorkers } from './workers'

const { character } = defineProps<{ character: Character }>()
const screen = useScreen()
const workers = useWorkers()
const works = computed(() => workers.value.some(({ id }) => id === character.id))
</script>

<template>
  <section v-if="works" class="card stack">
    <div class="row">
      <h3 class="grow">Tasks</h3>
      <button class="button slim" @click="screen.open(QueueDialog, { who: character.id })">
        Queue a task…
      </button>
    </div>
    <QueueList :character="character" />
  </section>
</template>
