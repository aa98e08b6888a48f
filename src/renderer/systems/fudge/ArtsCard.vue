<script setup lang="ts">
import { computed } from 'vue'
import { count } from '@shared/base/words'
import { artLimit, artsOnOffer, otherArts } from '@shared/systems/fudge/arts'
import { FUDGE_WHY } from '@shared/systems/fudge/explanations'
import type { Mage } from '@shared/systems/fudge/model'
import { useSheet } from '../../features/sheet/editing'
import { useCampaign } from '../../state/connection'
import ChipList from '../../ui/ChipList.vue'
import DropMenu from '../../ui/DropMenu.vue'
import AttuneMenu from './AttuneMenu.vue'

const { mage } = defineProps<{ mage: Mage }>()
const campaign = useCampaign()
const { sheet, add, remove } = useSheet()
const held = computed(() => sheet.value.arts ?? [])
const names = computed(() => campaign.value.rules.fudge.artNames)

const lacking = computed(() =>
  artsOnOffer(campaign.value)
    .filter(({ label }) => !held.value.includes(label))
    .map((offer) => ({ ...offer, choose: () => add('arts', offer.label) })),
)
</script>

<template>
  <section class="card stack">
    <h3>Arts</h3>
    <ChipList label="Arts" :names="held" @remove="remove('arts', $event)" />
    <div class="row">
      <DropMenu v-if="otherArts(mage) === 0" label="Choose a starting art" :items="lacking">
        Choose a starting art
      </DropMenu>
      <AttuneMenu :mage="mage" />
    </div>
    <p class="small" :class="otherArts(mage) > artLimit(mage) ? 'harm' : 'soft'">
      The {{ names[0] }} comes with any art, and Intelligence allows
      {{ count(artLimit(mage), 'other') }} beside it.
      {{ FUDGE_WHY.attuning }}
    </p>
  </section>
</template>
