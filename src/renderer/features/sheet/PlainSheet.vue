<script setup lang="ts">
import { playsD20, systemOf } from '@shared/engine/systems'
import type { Character } from '@shared/engine/campaign'
import { useCampaign } from '../../state/connection'
import BodyCard from './BodyCard.vue'
import DefenceCard from './DefenceCard.vue'
import SheetField from './SheetField.vue'

defineProps<{ caster: Character }>()
const campaign = useCampaign()
</script>

<template>
  <section class="card fields">
    <SheetField field="classes" class="wide" /><SheetField field="level" />
    <SheetField
      v-for="{ field, isList } in systemOf(caster).sheets.columns"
      :key="field"
      :field="field"
      :class="{ wide: isList }"
    />
  </section>
  <BodyCard :character="caster" />
  <DefenceCard v-if="playsD20(campaign) || caster.ac !== undefined || caster.defences" :character="caster" />
</template>
