<script setup lang="ts">
import type { Mage } from '@shared/systems/fudge/model'
import AttuneMenu from './AttuneMenu.vue'
import ScribePicker from './ScribePicker.vue'
import StudyButton from './StudyButton.vue'

defineProps<{ caster: Mage }>()
</script>

<template>
  <div class="stack">
    <ScribePicker :mage="caster" />
    <div class="row">
      <StudyButton :mage="caster" />
      <AttuneMenu :mage="caster" />
    </div>
  </div>
</template>
