<script setup lang="ts">
import { Gem } from '@lucide/vue'
import { computed } from 'vue'
import { gemsToFill } from '@shared/systems/mana/lacking'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { bookCalling } from '@shared/systems/mana/picks'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import CopyPicker from './CopyPicker.vue'
import StoreDialog from './StoreDialog.vue'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()
const screen = useScreen()
const book = computed(() => bookCalling(campaign.value, caster))
const gems = computed(() => gemsToFill(campaign.value, caster))
</script>

<template>
  <div class="stack">
    <CopyPicker v-if="book" :caster="caster" :book="book" />
    <div v-if="gems.length > 0" class="row">
      <button
        v-for="gem in gems"
        :key="gem.id"
        class="button slim"
        @click="screen.open(StoreDialog, { maker: caster, gem })"
      >
        <Gem /> Store in {{ gem.name }}
      </button>
    </div>
  </div>
</template>
