<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Id } from '@shared/base/fields'
import { distinctNames } from '@shared/base/names'
import { monsterNames } from '@shared/world/bestiary/bestiary'
import { everyone } from '@shared/world/creatures/roster'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { useUnsent } from '../dialogs/unsent'
import { comingOf, groupOf } from '../encounter/foe-form'
import NameOffers from '../names/NameOffers.vue'
import NewCharacterDialog from '../sheet/NewCharacterDialog.vue'

const MOST_OFFERED = 6

const { encounter } = defineProps<{ encounter: Id }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()
const box = useTemplateRef<HTMLInputElement>('box')
const typed = useUnsent(`foe for ${encounter}`, '')
const group = computed(() => groupOf({ name: typed.value }))
const isBlank = computed(() => typed.value.trim() === '')
const npcs = computed(() => everyone(campaign.value).flatMap(({ name, inParty }) => (inParty ? [] : name)))
const names = computed(() => distinctNames([...npcs.value, ...monsterNames(campaign.value)]))

function add(name: string): void {
  const sent = typed.value
  void acts.submit({ type: 'addToEncounter', encounter, foe: { ...group.value, name } }, () => {
    if (typed.value.startsWith(sent)) typed.value = typed.value.slice(sent.length)
  })
  box.value?.focus()
}
</script>

<template>
  <form class="stack adder" @submit.prevent="add(group.name)">
    <div class="row">
      <input
        ref="box"
        v-model="typed"
        class="grow"
        aria-label="Add a foe or an NPC"
        placeholder="Add a foe or an NPC: Troll x2"
        autocomplete="off"
      />
      <button class="button" :disabled="isBlank">Add</button>
      <button type="button" class="button" @click="screen.open(NewCharacterDialog, { encounter })">
        <UserPlus /> New NPC…
      </button>
    </div>
    <div class="row small offered">
      <NameOffers
        label="Foes to add"
        :names="isBlank ? npcs : names"
        :typed="group.name"
        :box="box"
        :most="MOST_OFFERED"
        @pick="add"
      />
      <p v-if="!isBlank" class="soft">As typed: {{ comingOf(campaign, group).words }}</p>
    </div>
  </form>
</template>

<style scoped>
.adder {
  gap: 0.3rem;
}

input.grow {
  flex-basis: 10rem;
}

.offered {
  min-height: var(--control-slim);
}
</style>
