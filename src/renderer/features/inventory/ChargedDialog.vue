<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/base/fields'
import { startingWith } from '@shared/base/matching'
import { FULL_WAND } from '@shared/world/items/charged'
import { CHARGED_FORMS, type Charged } from '@shared/world/items/model'
import { allSpells, findSpell } from '@shared/world/spells/catalogue'
import { byTheBook } from '@shared/world/spells/facts'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import NameOffers from '../names/NameOffers.vue'

const MOST_OFFERED = 6

const { holder, item } = defineProps<{ holder: Id | null; item?: Charged }>()
const campaign = useCampaign()
const dialog = useDialog()
const form = ref<Charged['form']>('wand')
/** A counter's own, or that of the spell. */
const name = ref(item?.name ?? '')
const uses = ref<number>()
const casterLevel = ref<number>()
const daily = ref(false)
const holdsSpell = computed(() => !item && form.value !== 'counter')
const spells = computed(() => allSpells(campaign.value).map((one) => one.name))
const usualUses = computed(() => (form.value === 'wand' ? FULL_WAND : 1))
/** The start of a name will do, as in quick entry. */
const spell = computed(() => {
  const [begun, another] = startingWith(name.value, allSpells(campaign.value))
  return findSpell(campaign.value, name.value) ?? (another ? undefined : begun)
})
const usualLevel = computed(() => spell.value && byTheBook(spell.value)?.casterLevel)

function save(): void {
  const left = uses.value ?? usualUses.value
  if (item) dialog.submit({ type: 'renameItem', item: item.id, name: name.value })
  else if (form.value === 'counter')
    dialog.submit({ type: 'addCounter', holder, name: name.value, left, daily: daily.value })
  else
    dialog.submit({
      type: 'addSpellItem',
      holder,
      form: form.value,
      spell: spell.value?.name ?? name.value,
      left,
      casterLevel: casterLevel.value,
    })
}
</script>

<template>
  <FormDialog
    :title="item?.name ?? `A new ${form}`"
    :submit="item ? 'Save' : 'Add'"
    :width="36"
    @submit="save"
  >
    <SegmentedChoice
      v-if="!item"
      label="What it is"
      :options="optionsOf(CHARGED_FORMS)"
      :chosen="form"
      @choose="form = $event"
    />
    <div class="row">
      <label class="field grow"
        ><span>{{ holdsSpell ? 'Spell' : 'Name' }}</span
        ><input v-model="name" data-first autocomplete="off"
      /></label>
      <NumberField v-if="!item" v-model="uses" label="Uses" :placeholder="usualUses" />
      <NumberField v-if="holdsSpell" v-model="casterLevel" label="Caster level" :placeholder="usualLevel" />
    </div>
    <div v-if="!item" class="more">
      <label v-if="!holdsSpell" class="tick"
        ><input v-model="daily" type="checkbox" /> It refills at dawn</label
      >
      <NameOffers
        v-else-if="name.trim()"
        label="Spells"
        :names="spells"
        :typed="name"
        :most="MOST_OFFERED"
        @pick="name = $event"
      />
      <p v-else class="soft small">Type a few letters, and spells are offered here.</p>
    </div>
  </FormDialog>
</template>

<style scoped>
/* It keeps its height, so that the buttons stay put. */
.more {
  min-height: 3.5rem;
}
</style>
