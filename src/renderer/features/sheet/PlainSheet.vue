<script setup lang="ts">
import type { Character } from '@shared/engine/campaign'
import BodyCard from './BodyCard.vue'
import SheetField from './SheetField.vue'

defineProps<{ caster: Character }>()
</script>

<template>
  <section class="card fields">
    <SheetField field="classes" class="wide" /><SheetField field="level" />
  </section>
  <BodyCard :character="caster" />
</template>
