<script setup lang="ts">
import { reactive } from 'vue'
import { parseList } from '@shared/party/cells'
import { shippedSpell, spellKey } from '@shared/spells/catalogue'
import { SCHOOLS, SPELL_LISTS, type Spell } from '@shared/spells/model'
import { capitalised } from '@shared/words'
import { useCampaign } from '../app/connection'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'
import FormDialog from '../ui/FormDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'

const SAVES = [{ value: '', label: 'None' }, ...optionsOf(['Fortitude', 'Reflex', 'Will'])]

/** Edits `spell`, or adds one called `name`. */
const { name, spell } = defineProps<{ name: string; spell?: Spell }>()
const campaign = useCampaign()
const orders = useOrders()
const screen = useScreen()

const form = reactive({
  name,
  school: spell?.school ?? 'Evocation',
  levels: { ...spell?.levels },
  domains: spell?.domains.map((domain) => `${domain.name} ${domain.level}`).join('; ') ?? '',
  duration: spell?.duration ?? '',
  save: spell?.save ?? '',
})

function save(): void {
  const domains = parseList(form.domains).map((entry) => ({
    name: entry.replace(/\d+$/, ''),
    level: Number(/\d+$/.exec(entry)?.[0]),
  }))
  void orders.give({ type: 'saveSpell', spell: { ...form, domains }, isNew: !spell }, screen.close)
}
</script>

<template>
  <FormDialog :title="spell?.name ?? 'A new spell'" submit="Save" :width="44" @submit="save">
    <label v-if="!spell" class="field"><span>Name</span><input v-model="form.name" data-first /></label>
    <fieldset class="row" aria-label="Levels">
      <NumberField
        v-for="list in SPELL_LISTS"
        :key="list"
        v-model="form.levels[list]"
        class="grow"
        :label="capitalised(list)"
      />
    </fieldset>
    <div class="row">
      <SelectField v-model="form.school" label="School" :options="optionsOf(SCHOOLS)" />
      <label class="field grow"
        ><span>Domains</span><input v-model="form.domains" placeholder="Sun 5; War 5"
      /></label>
      <label class="field short"
        ><span>Duration</span><input v-model="form.duration" placeholder="1r/level"
      /></label>
      <SelectField v-model="form.save" label="Save" :options="SAVES" />
    </div>
    <template #beside>
      <button
        v-if="spell && spellKey(name) in campaign.spells"
        type="button"
        class="button"
        @click="orders.give({ type: 'resetSpell', spell: name }, screen.close)"
      >
        {{ shippedSpell(name) ? 'Back to the SRD’s facts' : 'Remove the spell' }}
      </button>
    </template>
  </FormDialog>
</template>
