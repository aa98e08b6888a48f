<script setup lang="ts">
import { Ellipsis, Signpost } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import type { Id } from '@shared/base/fields'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import DropMenu from '../../ui/DropMenu.vue'
import QueueCard from '../downtime/QueueCard.vue'
import { useFaces } from '../faces/face'
import SideChoice from '../figures/SideChoice.vue'
import HolderCard from '../inventory/HolderCard.vue'
import PartyRow from '../row/PartyRow.vue'
import { provideSheet } from './editing'
import OfferBar from './OfferBar.vue'
import PlainSheet from './PlainSheet.vue'
import SheetField from './SheetField.vue'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const faces = useFaces()
const acts = useActs()
const screen = useScreen()
const character = computed(() => campaign.value.characters[who])
provideSheet(character)

watchEffect(() => {
  if (!character.value) screen.view = null
})

const more = computed(() => [
  { label: 'Move up the board', choose: () => acts.give({ type: 'moveCharacter', who, by: -1 }) },
  { label: 'Move down the board', choose: () => acts.give({ type: 'moveCharacter', who, by: 1 }) },
  {
    label: character.value?.inParty ? 'Make an NPC, outside the party' : 'Bring into the party',
    choose: () => acts.give({ type: 'editCharacter', who, sheet: { inParty: !character.value?.inParty } }),
  },
  { label: 'Remove from the campaign', choose: () => acts.give({ type: 'removeCharacter', who }) },
])
</script>

<template>
  <section v-if="character" class="stack" :aria-label="`${character.name}’s sheet`">
    <h2 class="unseen">{{ character.name }}’s sheet</h2>
    <ul>
      <PartyRow :who="who" roomy />
    </ul>
    <div class="card row bottom">
      <SheetField field="name" class="grow" />
      <SheetField field="player" class="grow" />
      <SheetField field="initiative" class="short" />
      <SideChoice :creature="character" />
      <button class="button" @click="acts.give({ type: character.away ? 'comeBack' : 'goAway', who: [who] })">
        <Signpost /> {{ character.away ? 'Bring back' : 'Send away' }}
      </button>
      <DropMenu label="More for this character" :items="more"><Ellipsis /></DropMenu>
    </div>
    <div class="masonry">
      <component :is="faces[character.magic.system].sheet ?? PlainSheet" :caster="character" />
      <QueueCard :character="character" />
      <HolderCard :holder="who" title="Carried and worn" />
      <section class="card"><SheetField field="notes" label="Notes, for you alone" long /></section>
    </div>
    <OfferBar :character="character" />
  </section>
</template>
