<script setup lang="ts">
import { computed } from 'vue'
import { makeDuration } from '@shared/base/duration'
import { capitalised } from '@shared/base/words'
import { shippedSpell, spellKey } from '@shared/world/spells/catalogue'
import { makeDomains, parseDomains, SAVES } from '@shared/world/spells/cells'
import { isDuration, spellSeconds } from '@shared/world/spells/duration'
import { SCHOOLS, SPELL_LISTS, type Spell } from '@shared/world/spells/model'
import { outcomeLines } from '@shared/world/spells/reading-outcomes'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import ResumedEdits from '../dialogs/ResumedEdits.vue'
import { useUnsentEdits } from '../dialogs/unsent'
import { useSpellTerms } from './spell-terms'
import SpellDetails from './SpellDetails.vue'

const EXAMPLE_LEVEL = 5
const SAVE_OPTIONS = [{ value: '', label: 'None' }, ...optionsOf(SAVES)]

/** Edits `spell`, or adds one called `name`, which may already be `inBook`. */
const { name, spell, inBook } = defineProps<{ name: string; spell?: Spell; inBook?: boolean }>()
const acts = useActs()
const campaign = useCampaign()
const dialog = useDialog()
const terms = useSpellTerms()
const isShipped = spell !== undefined && shippedSpell(name) !== undefined

const { form, isResumed, discard } = useUnsentEdits<Omit<Spell, 'domains'> & { domains: string }>('spell', {
  ...spell,
  name,
  school: spell?.school ?? 'Evocation',
  levels: { ...spell?.levels },
  duration: spell?.duration ?? '',
  save: spell?.save ?? '',
  outcomes: outcomeLines(spell?.outcomes).join('\n'),
  domains: makeDomains(spell?.domains ?? []),
})

const allowsSave = computed({
  get: () => form.value.save !== '',
  // A table with one list does not ask which save it is.
  set: (allows) => (form.value.save = allows ? (spell?.save ?? '') || 'Will' : ''),
})

const timing = computed(() => {
  if (!isDuration(form.value.duration))
    return 'Write a duration like 1 round/level, 24 hours or Instantaneous.'
  const seconds = spellSeconds(form.value.duration, EXAMPLE_LEVEL)
  if (!seconds) return 'A cast starts no timer.'
  return `At ${terms.value.rank} ${EXAMPLE_LEVEL}, it runs for ${makeDuration(seconds)}.`
})

function save(): void {
  const { gp = 0, xp = 0, outcomes } = form.value
  // A cost that is left out would be the shipped one again, so a cleared box says 0.
  const edited = {
    ...form.value,
    gp,
    xp,
    outcomes: outcomeLines(outcomes).join(' | '),
    domains: parseDomains(form.value.domains),
  }
  const formerly = spell || inBook ? name : undefined
  void acts.submit({ type: 'saveSpell', spell: edited, isNew: !spell, formerly }, () => {
    discard()
    dialog.close()
  })
}
</script>

<template>
  <FormDialog :title="spell?.name ?? 'A new spell'" submit="Save" :width="52" @submit="save">
    <ResumedEdits v-if="isResumed" @discard="discard" />
    <label v-if="!isShipped" class="field"><span>Name</span><input v-model="form.name" data-first /></label>
    <fieldset v-if="!terms.onlyList" class="row" aria-label="Levels">
      <NumberField
        v-for="list in SPELL_LISTS"
        :key="list"
        v-model="form.levels[list]"
        class="grow"
        :label="capitalised(list)"
      />
    </fieldset>
    <div class="row">
      <NumberField v-if="terms.onlyList" v-model="form.levels[terms.onlyList]" label="Level" />
      <SelectField v-model="form.school" label="School" :options="optionsOf(SCHOOLS)" />
      <label v-if="!terms.onlyList" class="field grow"
        ><span>Domains</span><input v-model="form.domains" placeholder="e.g. Sun 5; War 5"
      /></label>
      <label class="field grow"
        ><span>Duration</span><input v-model="form.duration" placeholder="e.g. 1 round/level"
      /></label>
      <SelectField v-if="!terms.onlyList" v-model="form.save" label="Save" :options="SAVE_OPTIONS" />
    </div>
    <p class="small" :class="isDuration(form.duration) ? 'soft' : 'harm'">{{ timing }}</p>
    <label v-if="terms.onlyList" class="tick"
      ><input v-model="allowsSave" type="checkbox" /> A victim may save</label
    >
    <SpellDetails v-model="form" :is-shipped="isShipped" :d20="!terms.onlyList" />
    <template #beside>
      <button
        v-if="spell && spellKey(name) in campaign.spells"
        type="button"
        class="button"
        @click="dialog.submit({ type: 'resetSpell', spell: name })"
      >
        {{ isShipped ? 'Back to the SRD’s facts' : 'Remove the spell' }}
      </button>
    </template>
  </FormDialog>
</template>
