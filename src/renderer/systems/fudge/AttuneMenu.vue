<script setup lang="ts">
import { computed } from 'vue'
import { artsOnOffer } from '@shared/systems/fudge/arts'
import type { Mage } from '@shared/systems/fudge/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import DropMenu from '../../ui/DropMenu.vue'

const { mage } = defineProps<{ mage: Mage }>()
const campaign = useCampaign()
const acts = useActs()
const items = computed(() =>
  artsOnOffer(campaign.value)
    .filter(({ art }) => !mage.magic.arts.includes(art))
    .map(({ art, ...offer }) => ({
      ...offer,
      choose: () => acts.give({ type: 'attune', who: mage.id, art, then: true }),
    })),
)
</script>

<template>
  <DropMenu label="Attune to an art" :items="items">Attune to an art</DropMenu>
</template>
