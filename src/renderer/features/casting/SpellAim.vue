<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { computed } from 'vue'
import { capitalised } from '@shared/base/words'
import { spellFigures } from '@shared/world/casting/card'
import { summons, type Working } from '@shared/world/casting/working'
import { rulesOf } from '@shared/world/spells/facts'
import { choicesOf } from '@shared/world/spells/outcomes'
import { useScreen } from '../../state/screen'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import SpellCardDialog from '../spells/SpellCardDialog.vue'
import type { Aim } from './aim'
import CastTargets from './CastTargets.vue'
import SummonsChoice from './SummonsChoice.vue'

/** What a spell will do in these hands, and to whom. A cast by level has no `working`. */
const { working } = defineProps<{ working?: Working }>()
const aim = defineModel<Aim>({ required: true })
const screen = useScreen()

const figures = computed(() => (working ? capitalised(spellFigures(working, aim.value.as).join(', ')) : ''))
const choices = computed(() => (working ? choicesOf(rulesOf(working.spell)) : []))
</script>

<template>
  <div v-if="working" class="figures">
    <p class="grow">{{ figures }}</p>
    <SelectField
      v-if="choices.length > 0"
      :model-value="aim.as ?? choices[0]"
      label="Cast as"
      :options="optionsOf(choices)"
      bare
      @update:model-value="aim = { ...aim, as: $event }"
    />
    <button
      type="button"
      class="button slim"
      @click="screen.open(SpellCardDialog, { name: working.spell.name, who: working.caster.id })"
    >
      <BookOpen /> Card
    </button>
  </div>
  <SummonsChoice
    v-if="working && summons(working.spell)"
    :key="working.spell.name"
    v-model="aim"
    :spell="working.spell"
  />
  <CastTargets
    v-else
    :model-value="aim.on ?? []"
    :working="working"
    :as="aim.as"
    @update:model-value="aim = { ...aim, on: $event.length > 0 ? $event : undefined }"
  />
</template>

<style scoped>
.figures {
  align-items: center;
  color: var(--gold);
  display: flex;
  gap: 0.5rem;
}

.figures > :not(p) {
  color: var(--ink);
  flex: none;
}
</style>
