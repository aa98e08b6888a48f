<script setup lang="ts">
import { computed, ref } from 'vue'
import { parseClasses } from '@shared/party/cells'
import { useCampaign } from '../app/connection'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'
import { FACES } from '../systems'
import FormDialog from '../ui/FormDialog.vue'
import NumberField from '../ui/NumberField.vue'

const campaign = useCampaign()
const orders = useOrders()
const screen = useScreen()
const classes = computed(() => FACES[campaign.value.system].classes(campaign.value))
const name = ref('')
const calling = ref('')
const level = ref<number>()
const npc = ref(false)

function add(): void {
  const sheet = {
    name: name.value,
    classes: parseClasses(calling.value),
    level: level.value,
    inParty: !npc.value,
  }
  void orders.give({ type: 'addCharacter', sheet }, screen.close)
}
</script>

<template>
  <FormDialog title="A new character" submit="Add" :width="34" @submit="add">
    <label class="field"><span>Name</span><input v-model="name" data-first autocomplete="off" /></label>
    <div class="row bottom">
      <label class="field grow">
        <span>Class</span>
        <input v-model="calling" autocomplete="off" placeholder="Wizard, or Wizard 3 / Fighter 2" />
      </label>
      <NumberField v-model="level" label="Level" placeholder="1" />
    </div>
    <div class="row" role="group" aria-label="Classes">
      <button
        v-for="one in classes"
        :key="one"
        type="button"
        class="button slim"
        tabindex="-1"
        :aria-pressed="calling === one"
        @click="calling = one"
      >
        {{ one }}
      </button>
    </div>
    <p class="soft small">
      The rest starts as what is usual. Click the name on the board to change any of it.
    </p>
    <template #beside>
      <label class="tick"><input v-model="npc" type="checkbox" /> An NPC, outside the party</label>
    </template>
  </FormDialog>
</template>
