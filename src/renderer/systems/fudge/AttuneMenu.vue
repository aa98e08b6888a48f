<script setup lang="ts">
import { computed } from 'vue'
import { artHolds } from '@shared/systems/fudge/arts'
import type { Mage } from '@shared/systems/fudge/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import DropMenu from '../../ui/DropMenu.vue'

const { mage } = defineProps<{ mage: Mage }>()
const campaign = useCampaign()
const acts = useActs()
const items = computed(() =>
  campaign.value.rules.fudge.artNames.flatMap((label, art) =>
    mage.magic.arts.includes(art)
      ? []
      : [
          {
            label,
            note: artHolds(campaign.value, art),
            choose: () => acts.give({ type: 'attune', who: mage.id, art, then: true }),
          },
        ],
  ),
)
</script>

<template>
  <DropMenu label="Attune to an art" :items="items">Attune to an art</DropMenu>
</template>
