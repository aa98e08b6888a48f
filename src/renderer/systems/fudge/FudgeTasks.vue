<script setup lang="ts">
import type { Mage } from '@shared/systems/fudge/model'
import { useActs } from '../../state/acts'
import AttuneMenu from './AttuneMenu.vue'
import ScribePicker from './ScribePicker.vue'

defineProps<{ caster: Mage }>()
const acts = useActs()
</script>

<template>
  <div class="stack">
    <ScribePicker :mage="caster" />
    <div class="row">
      <button class="button" @click="acts.give({ type: 'study', who: caster.id, then: true })">
        Study what is due
      </button>
      <AttuneMenu :mage="caster" />
    </div>
  </div>
</template>
