<script setup lang="ts">
import { computed } from 'vue'
import { AIMS, type Spell, type Stance } from '@shared/world/spells/model'
import { outcomesProblem } from '@shared/world/spells/reading-outcomes'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'

const STANCES: { value: Stance | undefined; label: string }[] = [
  { value: 'helpful', label: 'Helpful' },
  { value: 'allies', label: 'Helps all allies' },
  { value: 'hostile', label: 'Hostile' },
  { value: 'both', label: 'Helps allies, hinders foes' },
]
const FACTS = [
  { field: 'subschool', label: 'Subschool', example: 'Healing' },
  { field: 'descriptors', label: 'Descriptors', example: 'Fire, Fear' },
  { field: 'components', label: 'Components', example: 'V, S, M' },
  { field: 'castingTime', label: 'Casting time', example: '10 minutes' },
  { field: 'range', label: 'Range', example: 'Close' },
  { field: 'area', label: 'Area or target', example: '20-ft. radius' },
  { field: 'savingThrow', label: 'Saving throw, in full', example: 'Reflex half' },
  { field: 'resistance', label: 'Spell resistance', example: 'Yes' },
] as const

/** A shipped spell always has a stance and an aim. A table without `d20` figures has no use for the facts. */
const { isShipped, d20 } = defineProps<{ isShipped: boolean; d20: boolean }>()
const spell = defineModel<Omit<Spell, 'domains'>>({ required: true })
const problem = computed(() => outcomesProblem(spell.value.outcomes ?? ''))
const advice = computed(() =>
  d20
    ? 'For example: “touch”, then “damage 1d6/level max 5 cold half”, then “fatigued for 1r”.'
    : 'For example: “asleep”, or “damage 1 fire half”. You give the real amount at each cast.',
)
const unsaid = (label: string): { value: undefined; label: string }[] =>
  isShipped ? [] : [{ value: undefined, label }]
</script>

<template>
  <div class="facts">
    <SelectField
      v-model="spell.stance"
      label="Stance"
      :options="[...unsaid('Hostile if it has a save'), ...STANCES]"
    />
    <template v-if="d20">
      <SelectField
        v-model="spell.aim"
        label="Aimed at"
        :options="[...unsaid('Not said'), ...optionsOf(AIMS)]"
      />
      <NumberField v-model="spell.gp" label="Cost in gp" />
      <NumberField v-model="spell.xp" label="Cost in XP" />
      <label v-for="{ field, label, example } in FACTS" :key="field" class="field"
        ><span>{{ label }}</span
        ><input v-model="spell[field]" :placeholder="`e.g. ${example}`"
      /></label>
    </template>
  </div>
  <div class="texts">
    <label class="field"><span>Summary</span><textarea v-model="spell.summary" rows="3" /></label>
    <label class="field"
      ><span>Outcomes, one to a line</span
      ><textarea v-model="spell.outcomes" rows="3" spellcheck="false" :aria-invalid="problem !== undefined" />
    </label>
  </div>
  <p class="small advice" :class="problem ? 'harm' : 'soft'" aria-live="polite">
    {{ problem ?? advice }}
  </p>
</template>

<style scoped>
.facts,
.texts {
  display: grid;
  gap: 0.5rem;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
}

.texts {
  grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
}

.facts > .field {
  width: auto;
}

.advice {
  min-height: 2.8em;
}
</style>
