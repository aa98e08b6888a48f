<script setup lang="ts">
import { computed } from 'vue'
import { explain } from '@shared/base/explained'
import { callingsOf, castingCheck, hasFeat } from '@shared/systems/mana/classes'
import { metamagicNames } from '@shared/systems/mana/metamagic'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { maxMana } from '@shared/systems/mana/pool'
import { casterLevelOf, SOMETIMES_FEATS } from '@shared/systems/mana/potency'
import { cannotStore, concentrationOf, STORE_MANA } from '@shared/systems/mana/sitting'
import { allDomains } from '@shared/world/spells/catalogue'
import BodyCard from '../../features/sheet/BodyCard.vue'
import DefenceCard from '../../features/sheet/DefenceCard.vue'
import SheetField from '../../features/sheet/SheetField.vue'
import SheetList from '../../features/sheet/SheetList.vue'
import { useCampaign } from '../../state/connection'
import WhyLines from '../../ui/WhyLines.vue'
import WhyText from '../../ui/WhyText.vue'
import AdvancedClasses from './AdvancedClasses.vue'
import CareerCard from './CareerCard.vue'
import SpellbookCard from './SpellbookCard.vue'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()
const rules = computed(() => campaign.value.rules.mana)
const callings = computed(() => callingsOf(rules.value, caster))
const levels = computed(() =>
  callings.value.map((calling) => ({ calling, level: casterLevelOf(caster, calling, null) })),
)
const max = computed(() => maxMana(rules.value, caster))
</script>

<template>
  <SpellbookCard :caster="caster" />
  <section class="card stack">
    <h3>Class and abilities, unhurt</h3>
    <div class="fields">
      <SheetField field="classes" class="wide" />
      <SheetField v-if="caster.classes.length === 1" field="level" />
      <SheetField
        v-for="field in ['int', 'wis', 'cha', 'con', 'fortitude'] as const"
        :key="field"
        :field="field"
      />
      <SheetField field="concentration" :in-force="concentrationOf(caster)" />
    </div>
    <AdvancedClasses :caster="caster" />
  </section>
  <BodyCard :character="caster"><SheetField field="conDamage" /></BodyCard>
  <section v-if="max" class="card stack">
    <h3>Mana and casting</h3>
    <div class="fields">
      <SheetField
        v-for="field in ['mana', 'maxMana', 'adjustment', 'ranks', 'castingBonus'] as const"
        :key="field"
        :field="field"
      />
    </div>
    <div class="soft small">
      <p>Maximum {{ explain(max) }}</p>
      <p v-if="caster.magic.maxTyped">The maximum was typed, so other edits move the adjustment instead.</p>
      <div v-for="{ calling, level } in levels" :key="calling.name" class="check">
        {{ calling.name }}, <WhyText :why="level">caster level {{ level.value }}</WhyText
        >: check
        <WhyLines :why="castingCheck(rules, caster, calling)" />
      </div>
    </div>
    <SheetList
      field="feats"
      label="Feats"
      adding="Add a feat"
      :known="[...metamagicNames(rules).map((name) => `${name} Spell`), STORE_MANA, ...SOMETIMES_FEATS]"
    />
    <p v-if="hasFeat(caster, STORE_MANA)" class="harm small">
      {{ cannotStore(campaign, caster)[0]?.message }}
    </p>
    <SheetList
      v-if="callings.some(({ domains }) => domains)"
      field="domains"
      label="Domains"
      adding="Add a domain"
      :known="allDomains(campaign)"
    />
  </section>
  <DefenceCard :character="caster" />
  <CareerCard :caster="caster" />
</template>

<style scoped>
.check > :deep(p:first-of-type) {
  display: inline;
}
</style>
