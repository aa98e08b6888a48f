<script setup lang="ts">
import type { Character } from '@shared/engine/campaign'
import AttackChanges from '../figures/AttackChanges.vue'
import DefencesRead from '../figures/DefencesRead.vue'
import { ARMOUR_CLASSES } from '../figures/figures'
import SheetField from './SheetField.vue'

const FIELDS = ['str', 'dex', ...ARMOUR_CLASSES, 'reflex', 'will', 'sr'] as const

defineProps<{ character: Character }>()
</script>

<template>
  <section class="card stack">
    <h3>In a fight</h3>
    <p class="soft small">Unhurt, and without what is listed as worn. A blank is unknown.</p>
    <div class="fields">
      <SheetField v-for="field in FIELDS" :key="field" :field="field" />
      <SheetField field="failure" label="Spell failure, %" />
    </div>
    <SheetField field="defences" long />
    <DefencesRead :text="character.defences" />
    <AttackChanges :creature="character" />
  </section>
</template>
