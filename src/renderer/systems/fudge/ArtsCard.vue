<script setup lang="ts">
import { computed } from 'vue'
import { count } from '@shared/base/words'
import { artLimit, otherArts } from '@shared/systems/fudge/arts'
import { FUDGE_WHY } from '@shared/systems/fudge/explanations'
import type { Mage } from '@shared/systems/fudge/model'
import { useSheet } from '../../features/sheet/editing'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import ChipList from '../../ui/ChipList.vue'
import DropMenu from '../../ui/DropMenu.vue'
import type { MenuItem } from '../../ui/menu'

const { mage } = defineProps<{ mage: Mage }>()
const campaign = useCampaign()
const acts = useActs()
const { sheet, add, remove } = useSheet()
const held = computed(() => sheet.value.arts ?? [])
const names = computed(() => campaign.value.rules.fudge.artNames)

const lacking = (choose: (name: string, art: number) => unknown): MenuItem[] =>
  names.value.flatMap((label, art) =>
    held.value.includes(label) ? [] : [{ label, choose: () => choose(label, art) }],
  )
</script>

<template>
  <section class="card stack">
    <h3>Arts</h3>
    <ChipList label="Arts" :names="held" @remove="remove('arts', $event)" />
    <div class="row">
      <DropMenu
        v-if="otherArts(mage) === 0"
        label="Choose a starting art"
        :items="lacking((name) => add('arts', name))"
      >
        Choose a starting art
      </DropMenu>
      <DropMenu
        label="Attune to an art"
        :items="lacking((_, art) => acts.give({ type: 'attune', who: mage.id, art }))"
        >Attune to an art</DropMenu
      >
    </div>
    <p class="small" :class="otherArts(mage) > artLimit(mage) ? 'harm' : 'soft'">
      The {{ names[0] }} and up to {{ count(artLimit(mage), 'other') }}, by Intelligence.
      {{ FUDGE_WHY.attuning }}
    </p>
  </section>
</template>
