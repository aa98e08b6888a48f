<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import type { Id } from '@shared/campaign/fields'
import { theParty } from '@shared/campaign/model'
import { statusOf } from '@shared/health/body'
import { signed } from '@shared/words'
import { useCampaign } from '../app/connection'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'
import FormDialog from '../ui/FormDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { groupOf, type FoeForm } from './foe-form'
import FoeFields from './FoeFields.vue'

const campaign = useCampaign()
const orders = useOrders()
const screen = useScreen()
const party = computed(() => theParty(campaign.value).filter((member) => statusOf(member) !== 'dead'))
const initiatives = reactive<Record<Id, number>>({})
const title = ref('')
const foes = ref<FoeForm[]>([{ name: '' }])
const groups = computed(() => foes.value.filter(({ name }) => name.trim()).map(groupOf))

// There is always an empty line to go on with.
watch(groups, () => {
  if (foes.value.at(-1)?.name !== '') foes.value.push({ name: '' })
})

function load(encounter: { name: string; foes: FoeForm[] }): void {
  title.value = encounter.name
  foes.value = encounter.foes.map((foe) => ({ ...foe }))
}

function prepare(): void {
  const name = title.value.trim() || (groups.value[0]?.name ?? 'Encounter')
  void orders.give({ type: 'prepareEncounter', name, foes: groups.value }, () => load({ name: '', foes: [] }))
}
</script>

<template>
  <FormDialog
    title="Start a fight"
    submit="Roll and start"
    :width="48"
    @submit="orders.give({ type: 'startFight', foes: groups, initiatives }, screen.close)"
  >
    <fieldset v-if="party.length > 0" class="row bottom">
      <legend class="eyebrow">The party’s initiative: type totals, or leave them to be rolled</legend>
      <NumberField
        v-for="{ id, name, initiative } in party"
        :key="id"
        v-model="initiatives[id]"
        :label="name"
        :placeholder="
          campaign.fight.places[id]?.count ?? `${campaign.rules.table.initiativeDice} ${signed(initiative)}`
        "
      />
    </fieldset>
    <div class="row">
      <h3>Foes</h3>
      <span v-for="encounter in campaign.encounters" :key="encounter.id" class="row prepared">
        <button
          type="button"
          class="button slim"
          :aria-pressed="title === encounter.name"
          @click="load(encounter)"
        >
          {{ encounter.name }}
        </button>
        <button
          type="button"
          class="button slim quiet"
          :aria-label="`Forget ${encounter.name}`"
          @click="orders.give({ type: 'forgetEncounter', encounter: encounter.id })"
        >
          <X />
        </button>
      </span>
    </div>
    <FoeFields v-for="(foe, index) in foes" :key="index" :model-value="foe" :first="index === 0" />
    <template v-if="groups.length > 0" #beside>
      <input
        v-model="title"
        class="title"
        aria-label="The encounter’s name"
        placeholder="Name it, to keep it"
        @keydown.enter.prevent="prepare"
      />
      <button type="button" class="button" @click="prepare">Keep for later</button>
    </template>
  </FormDialog>
</template>

<style scoped>
.prepared {
  gap: 0;
}

input.title {
  max-width: 12rem;
}
</style>
