<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/base/fields'
import SelectField from '../../ui/SelectField.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { useFaces } from '../faces/face'
import QueueList from './QueueList.vue'
import { useWorkers } from './workers'

const { who } = defineProps<{ who?: Id }>()
const dialog = useDialog()
const faces = useFaces()
const workers = useWorkers()
const chosen = ref(who ?? workers.value[0]?.id)
const character = computed(() => workers.value.find(({ id }) => id === chosen.value))
</script>

<template>
  <DialogFrame title="Tasks" :width="32">
    <SelectField
      v-model="chosen"
      label="Whose"
      :options="workers.map(({ id, name }) => ({ value: id, label: name }))"
    />
    <template v-if="character">
      <QueueList :character="character" />
      <component :is="faces[character.magic.system].tasks?.adder" :key="character.id" :caster="character" />
    </template>
    <div class="row">
      <p class="soft small grow">Each starts as the last one ends.</p>
      <button class="button primary" @click="dialog.close()">Done</button>
    </div>
  </DialogFrame>
</template>
