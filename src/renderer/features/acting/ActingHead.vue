<script setup lang="ts">
import { Pencil, Plus, Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import { details } from '@shared/base/words'
import { systemOf } from '@shared/engine/systems'
import { readLabel } from '@shared/world/creatures/kinds'
import { isCharacter, type Creature } from '@shared/world/creatures/model'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import CastDialog from '../casting/CastDialog.vue'
import FreeCastDialog from '../casting/FreeCastDialog.vue'
import ActionButton from '../actions/ActionButton.vue'
import FoeDialog from '../encounter/FoeDialog.vue'
import HarmDialog from '../harm/HarmDialog.vue'
import LookUpButton from '../lookup/LookUpButton.vue'

const { creature } = defineProps<{ creature: Creature; isActing: boolean }>()
const campaign = useCampaignBetweenTurns()
const screen = useScreen()
const who = computed(() => creature.id)
const about = computed(() =>
  isCharacter(creature)
    ? systemOf(creature).calling(creature)
    : details(creature.kind, creature.cr && `CR ${creature.cr}`, creature.speed),
)
const canCast = computed(
  () => !isCharacter(creature) || systemOf(creature).reserve(campaign.value, creature) !== null,
)

function cast(): void {
  if (isCharacter(creature)) screen.open(CastDialog, { who: who.value })
  else screen.open(FreeCastDialog, { from: { foe: who.value } })
}
</script>

<template>
  <div class="row head">
    <h2 class="two-lines">{{ creature.name }}</h2>
    <LookUpButton v-if="!isCharacter(creature)" :name="readLabel(creature.name).kind" :among="['monster']" />
    <span v-if="!isActing" class="chip">not their turn</span>
    <span class="soft small grow two-lines" :title="about">{{ about }}</span>
    <ActionButton action="addCondition" class="slim"><Plus /> Condition</ActionButton>
    <button class="button slim" @click="screen.open(HarmDialog, { who, title: creature.name })">
      Damage
    </button>
    <button v-if="canCast" class="button slim" @click="cast"><Sparkles /> Cast…</button>
    <button v-if="!isCharacter(creature)" class="button slim" @click="screen.open(FoeDialog, { who })">
      <Pencil /> Figures
    </button>
  </div>
</template>

<style scoped>
.head {
  gap: 0.2rem 0.4rem;
}

h2 {
  font-size: 1.3rem;
  max-width: 100%;
}
</style>
