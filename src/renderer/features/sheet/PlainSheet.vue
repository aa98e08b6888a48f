<script setup lang="ts">
import { systemOf } from '@shared/engine/systems'
import type { Character } from '@shared/engine/campaign'
import BodyCard from './BodyCard.vue'
import DefenceCard from './DefenceCard.vue'
import SheetField from './SheetField.vue'

defineProps<{ caster: Character }>()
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
  <DefenceCard :character="caster" />
</template>
