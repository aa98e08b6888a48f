<script setup lang="ts">
import { spellsLacking } from '@shared/systems/fudge/lacking'
import type { Mage } from '@shared/systems/fudge/model'
import NamePicker from '../../features/names/NamePicker.vue'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'

defineProps<{ mage: Mage }>()
const campaign = useCampaign()
const acts = useActs()
</script>

<template>
  <NamePicker
    label="Scribe a spell"
    :names="spellsLacking(campaign, mage)"
    @pick="acts.give({ type: 'scribe', who: mage.id, spell: $event, then: true })"
  />
</template>
