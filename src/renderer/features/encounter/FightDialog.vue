<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { Id } from '@shared/base/fields'
import { findNamed } from '@shared/base/names'
import { signed } from '@shared/base/words'
import type { Character } from '@shared/engine/campaign'
import { statusOf } from '@shared/world/creatures/body'
import { theParty } from '@shared/world/creatures/roster'
import { initiativeOf } from '@shared/world/fights/joining'
import { staysOut, type Encounter } from '@shared/world/initiative/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import { groupOf, typedForms, type FoeForm } from './foe-form'
import FoeFields from './FoeFields.vue'

const { filledFrom } = defineProps<{ filledFrom?: Encounter }>()
const campaign = useCampaign()
const acts = useActs()
const dialog = useDialog()
const party = computed(() => theParty(campaign.value).filter((member) => statusOf(member) !== 'dead'))
const initiatives = reactive<Record<Id, number>>({})
const title = ref('')
const foes = ref<FoeForm[]>([{ name: '' }])
const groups = computed(() => foes.value.filter(({ name }) => name.trim()).map(groupOf))
const picked = shallowRef<Encounter>()
const replaces = computed(() => findNamed(Object.values(campaign.value.encounters), title.value.trim()))

// There is always an empty line to go on with.
watch(groups, () => {
  if (foes.value.at(-1)?.name !== '') foes.value.push({ name: '' })
})

/** A second pick takes the first one's place, or puts it back. What the GM typed or edited stays. */
function pick(encounter: Encounter): void {
  const before = picked.value
  const typed = typedForms(foes.value, before?.foes ?? [])
  picked.value = before?.id === encounter.id ? undefined : encounter
  foes.value = [...typed, ...(picked.value?.foes ?? []).map((foe) => ({ ...foe }))]
  if (title.value === (before?.name ?? '')) title.value = typed.length > 0 ? '' : (picked.value?.name ?? '')
}

if (filledFrom) pick(filledFrom)

function clear(): void {
  title.value = ''
  picked.value = undefined
  foes.value = []
}

function prepare(): void {
  const name = title.value.trim() || undefined
  void acts.submit({ type: 'prepareEncounter', name, foes: groups.value }, clear)
}

function initiativeHint(member: Character): string | number {
  const { fight, rules } = campaign.value
  if (staysOut(fight, member.id)) return 'stays out'
  const bonus = initiativeOf(campaign.value, member).value
  return fight.places[member.id]?.count ?? `${rules.table.initiativeDice} ${signed(bonus)}`
}
</script>

<template>
  <FormDialog
    title="Start a fight"
    submit="Roll and start"
    :width="48"
    @submit="dialog.submit({ type: 'startFight', foes: groups, initiatives, encounter: picked?.id })"
  >
    <fieldset v-if="party.length > 0" class="row bottom">
      <legend class="eyebrow">The party’s initiative: type totals, or leave them to be rolled</legend>
      <NumberField
        v-for="(member, index) in party"
        :key="member.id"
        v-model="initiatives[member.id]"
        :label="member.name"
        :data-first="(filledFrom && index === 0) || undefined"
        :placeholder="initiativeHint(member)"
      />
    </fieldset>
    <div class="row" role="group" aria-label="Kept encounters">
      <h3>Foes</h3>
      <span v-for="encounter in campaign.encounters" :key="encounter.id" class="row prepared">
        <button
          type="button"
          class="button slim"
          :aria-pressed="picked?.id === encounter.id"
          @click="pick(encounter)"
        >
          {{ encounter.name }}
        </button>
        <button
          type="button"
          class="button slim quiet"
          :aria-label="`Forget ${encounter.name}`"
          @click="acts.give({ type: 'forgetEncounter', encounter: encounter.id })"
        >
          <X />
        </button>
      </span>
    </div>
    <FoeFields
      v-for="(foe, index) in foes"
      :key="index"
      :model-value="foe"
      :first="index === 0 && !filledFrom"
    />
    <template v-if="groups.length > 0" #beside>
      <input
        v-model="title"
        class="title"
        aria-label="The encounter’s name"
        placeholder="Name it, to keep it"
        @keydown.enter.prevent="prepare"
      />
      <button type="button" class="button" @click="prepare">
        {{ replaces ? 'Replace the kept one' : 'Keep for later' }}
      </button>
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
