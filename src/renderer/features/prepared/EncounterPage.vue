<script setup lang="ts">
import { Copy, Dices, Trash2 } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { isRunning, type Encounter } from '@shared/world/initiative/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { isSecondClick } from '../../ui/clicks'
import { focusAndSelect } from '../../ui/focus'
import LiveField from '../../ui/LiveField.vue'
import FightDialog from '../encounter/FightDialog.vue'
import ChallengeBar from './ChallengeBar.vue'
import FoeAdder from './FoeAdder.vue'
import FoeLine from './FoeLine.vue'
import StartButton from './StartButton.vue'

const { encounter, fresh } = defineProps<{ encounter: Encounter; fresh: boolean }>()
defineEmits<{ copy: [] }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()
const page = useTemplateRef<HTMLElement>('page')

// What is typed next is the name. The first encounter is shown before it is known to be fresh.
watch(
  () => (fresh ? page.value?.querySelector('input') : undefined),
  (box) => focusAndSelect(box),
  { flush: 'post' },
)

function forget(click: MouseEvent): void {
  if (!isSecondClick(click)) void acts.give({ type: 'forgetEncounter', encounter: encounter.id })
}
</script>

<template>
  <article ref="page" class="card stack" :aria-label="encounter.name">
    <div class="row bottom">
      <LiveField
        class="grow title"
        label="Name"
        :value="encounter.name"
        :save="(name) => acts.give({ type: 'renameEncounter', encounter: encounter.id, name })"
      />
      <button
        v-if="!isRunning(campaign.fight)"
        type="button"
        class="button"
        @click="screen.open(FightDialog, { filledFrom: campaign.encounters[encounter.id] })"
      >
        <Dices /> With the players’ rolls…
      </button>
      <StartButton class="primary" :encounter="encounter" />
    </div>
    <ChallengeBar :foes="encounter.foes" />
    <ul v-if="encounter.foes.length > 0" aria-label="Foes">
      <FoeLine
        v-for="(group, line) in encounter.foes"
        :key="line"
        :encounter="encounter.id"
        :line="line"
        :group="group"
      />
    </ul>
    <FoeAdder :encounter="encounter.id" />
    <LiveField
      class="notes"
      label="Notes, for your eyes alone"
      long
      placeholder="Tactics, terrain, treasure…"
      :value="encounter.notes ?? ''"
      :save="(notes) => acts.give({ type: 'noteEncounter', encounter: encounter.id, notes })"
    />
    <div class="row">
      <button type="button" class="button slim" @click="$emit('copy')"><Copy /> Copy</button>
      <button type="button" class="button slim" @click="forget"><Trash2 /> Delete</button>
    </div>
  </article>
</template>

<style scoped>
.title {
  flex-basis: 12rem;
}

.title :deep(input) {
  font: 600 1.2rem/1.2 var(--display);
}

.notes :deep(textarea) {
  min-height: 4.5rem;
}
</style>
