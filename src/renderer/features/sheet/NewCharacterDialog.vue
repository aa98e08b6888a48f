<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/base/fields'
import { classesMeant, newcomerSheet } from '@shared/engine/sheets/newcomer'
import { PLAYABLE, SYSTEMS, systemsInPlay } from '@shared/engine/systems'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import { useFaces } from '../faces/face'

/** With this, it starts as an NPC, and joins that prepared encounter. */
const { encounter } = defineProps<{ encounter?: Id }>()
const campaign = useCampaign()
const faces = useFaces()
const dialog = useDialog()
const system = ref(campaign.value.system)
const newcomers = computed(() => faces[system.value].newcomers)
const classes = computed(() => newcomers.value?.classes(campaign.value) ?? [])
const MAGIC = PLAYABLE.map((value) => ({ value, label: SYSTEMS[value].label }))
// A table of one system is not shown the other until it asks.
const choosesMagic = ref(systemsInPlay(campaign.value).filter((one) => PLAYABLE.includes(one)).length > 1)
const name = ref('')
const calling = ref('')
const level = ref<number>()
const npc = ref(encounter !== undefined)

const typedClasses = computed(() => classesMeant(calling.value, classes.value))

function add(): void {
  const typed = { name: name.value, classes: typedClasses.value, level: level.value, inParty: !npc.value }
  const sheet = newcomerSheet(campaign.value, system.value, typed, newcomers.value?.start)
  dialog.submit({ type: 'addCharacter', sheet, encounter: npc.value ? encounter : undefined })
}
</script>

<template>
  <FormDialog title="A new character" submit="Add" :width="34" @submit="add">
    <label class="field"><span>Name</span><input v-model="name" data-first autocomplete="off" /></label>
    <div class="row bottom">
      <label class="field grow">
        <span>Class</span>
        <input v-model="calling" autocomplete="off" :placeholder="newcomers?.example" />
      </label>
      <NumberField v-if="newcomers?.hasLevels" v-model="level" label="Level" placeholder="1" />
      <SelectField v-if="choosesMagic" v-model="system" label="Magic" :options="MAGIC" />
    </div>
    <div class="row" role="group" aria-label="Classes">
      <button
        v-for="one in classes"
        :key="one"
        type="button"
        class="button slim"
        tabindex="-1"
        :aria-pressed="typedClasses.some((typed) => typed.name === one)"
        @click="calling = one"
      >
        {{ one }}
      </button>
    </div>
    <div class="row">
      <p class="soft small grow">
        The rest is assumed, until you click the name on the board and type over it.
      </p>
      <button v-if="!choosesMagic" type="button" class="button slim quiet" @click="choosesMagic = true">
        Another system
      </button>
    </div>
    <template #beside>
      <label class="tick"><input v-model="npc" type="checkbox" /> An NPC, outside the party</label>
    </template>
  </FormDialog>
</template>
