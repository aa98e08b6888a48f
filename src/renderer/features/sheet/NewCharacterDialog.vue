<script setup lang="ts">
import { computed, ref } from 'vue'
import { nameKey } from '@shared/base/names'
import { PLAYABLE, SYSTEMS, systemsInPlay } from '@shared/engine/systems'
import { parseClasses } from '@shared/world/sheets/cells'
import { FACES } from '../../shell/faces'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import FormDialog from '../dialogs/FormDialog.vue'

const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()
const system = ref(campaign.value.system)
const classes = computed(() => FACES[system.value].classes(campaign.value))
const MAGIC = PLAYABLE.map((value) => ({ value, label: SYSTEMS[value].label }))
// A table of one system is not shown the other until it asks.
const choosesMagic = ref(systemsInPlay(campaign.value).filter((one) => one !== 'none').length > 1)
const name = ref('')
const calling = ref('')
const level = ref<number>()
const npc = ref(false)

/** The start of a listed class stands for it: "wiz" is a Wizard. */
const typedClasses = computed(() =>
  parseClasses(calling.value).map((one) => {
    const [listed, another] = classes.value.filter((known) => nameKey(known).startsWith(nameKey(one.name)))
    return listed && !another ? { ...one, name: listed } : one
  }),
)

function add(): void {
  const sheet = { name: name.value, classes: typedClasses.value, level: level.value, inParty: !npc.value }
  // The class has a say only within the system that the GM has picked.
  const picked = SYSTEMS[system.value]
  const caster =
    calling.value.trim() === '' || picked.sheets.claim({ ...campaign.value, system: system.value }, sheet) > 0
  const magic = caster
    ? { ...FACES[system.value].newcomer, system: system.value }
    : { system: picked.table?.companions }
  void acts.give({ type: 'addCharacter', sheet: { ...sheet, ...magic } }, screen.close)
}
</script>

<template>
  <FormDialog title="A new character" submit="Add" :width="34" @submit="add">
    <label class="field"><span>Name</span><input v-model="name" data-first autocomplete="off" /></label>
    <div class="row bottom">
      <label class="field grow">
        <span>Class</span>
        <input
          v-model="calling"
          autocomplete="off"
          :placeholder="system === 'mana' ? 'Wizard, or Wizard 3 / Fighter 2' : classes[0]"
        />
      </label>
      <NumberField v-if="system === 'mana'" v-model="level" label="Level" placeholder="1" />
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
