<script setup lang="ts">
import type { Character } from '@shared/engine/campaign'
import { playsD20 } from '@shared/engine/systems'
import { isWeakened } from '@shared/world/creatures/body'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import ConditionList from '../conditions/ConditionList.vue'
import HarmForm from '../harm/HarmForm.vue'
import SheetField from './SheetField.vue'

const { character } = defineProps<{ character: Character }>()
const acts = useActs()
const campaign = useCampaign()

function rest(inBed: boolean, care: boolean): void {
  const who = [character.id]
  void acts.give(inBed ? { type: 'bedRest', who, care } : { type: 'getUp', who })
}
</script>

<template>
  <section class="card stack">
    <h3>Harm and healing</h3>
    <div class="fields">
      <SheetField field="hp" />
      <SheetField field="maxHp" label="Max HP, unhurt" />
      <SheetField field="tempHp" />
      <SheetField field="nonlethal" />
      <slot />
      <template v-if="playsD20(campaign) || isWeakened(character)">
        <SheetField field="negativeLevels" />
        <SheetField field="abilityDamage" />
        <SheetField field="drain" />
      </template>
    </div>
    <HarmForm :creature="character" />
    <ConditionList :creature="character" />
    <div class="row">
      <button
        class="button slim"
        :aria-pressed="character.bedRest !== null"
        @click="rest(!character.bedRest, false)"
      >
        Bed rest
      </button>
      <button
        class="button slim"
        :aria-pressed="character.bedRest?.care ?? false"
        @click="rest(true, !character.bedRest?.care)"
      >
        Healer’s care
      </button>
    </div>
  </section>
</template>
