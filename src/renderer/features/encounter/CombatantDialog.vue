<script setup lang="ts">
import { ArrowDown, ArrowUp, Pencil, Plus, Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { parseNumber } from '@shared/base/matching'
import { typedFoeEdit } from '@shared/engine/sheets/typed'
import { creatureOf } from '@shared/world/creatures/people'
import { harmWords } from '@shared/world/health/weakening'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import LiveField from '../../ui/LiveField.vue'
import FreeCastDialog from '../casting/FreeCastDialog.vue'
import ConditionList from '../conditions/ConditionList.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import EffectChips from '../effects/EffectChips.vue'
import EffectDialog from '../effects/EffectDialog.vue'
import FiguresInForce from '../figures/FiguresInForce.vue'
import SideChoice from '../figures/SideChoice.vue'
import HarmForm from '../harm/HarmForm.vue'
import FoeDialog from './FoeDialog.vue'
import { orderFacts } from './order-facts'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()
const dialog = useDialog()
const facts = computed(() => orderFacts(campaign.value).find((one) => one.who === who))
const creature = computed(() => creatureOf(campaign.value, who))
const foe = computed(() => campaign.value.foes[who])

async function setHp(text: string): Promise<void> {
  const edit = acts.accepted(typedFoeEdit([who], 'maxHp', text))
  if (edit) await acts.give(edit)
}

const setCount = (text: string): Promise<void> =>
  acts.give({ type: 'setInitiative', who: [who], count: parseNumber(text) ?? NaN })

/** It gives way, so that the result is seen on the board. */
function cast(): void {
  dialog.close()
  screen.open(FreeCastDialog, { from: { foe: who } })
}
</script>

<template>
  <DialogFrame
    :title="facts ? `${facts.name}${facts.hp && `, ${facts.hp}`}` : 'Gone from the fight'"
    :width="46"
  >
    <template v-if="facts && creature">
      <HarmForm :creature="creature" first @done="dialog.close()" />
      <ConditionList :creature="creature">
        <span v-for="harm in harmWords(creature)" :key="harm" class="chip harm">{{ harm }}</span>
        <button class="button slim" @click="screen.open(EffectDialog, { on: [who] })"><Plus /> Effect</button>
        <EffectChips :who="who" />
      </ConditionList>
      <FiguresInForce :creature="creature">
        <button v-if="foe" class="button slim" @click="cast"><Sparkles /> Cast…</button>
        <button v-if="foe" class="button slim" @click="screen.open(FoeDialog, { who })">
          <Pencil /> Edit figures
        </button>
      </FiguresInForce>
      <div class="row bottom">
        <LiveField v-if="foe" class="short" label="Full hp" :value="foe.maxHp ?? ''" :save="setHp" />
        <LiveField class="short" label="Initiative" :value="facts.count" :save="setCount" />
        <button class="button" @click="acts.give({ type: 'reorder', who, by: -1 })">
          <ArrowUp /> Earlier
        </button>
        <button class="button" @click="acts.give({ type: 'reorder', who, by: 1 })">
          <ArrowDown /> Later
        </button>
        <SideChoice :creature="creature" />
      </div>
      <div class="row">
        <button
          v-if="facts.state === 'asleep'"
          class="button"
          @click="dialog.submit({ type: 'chooseActivity', who: [who], activity: 'light' })"
        >
          Wake
        </button>
        <button
          v-if="foe"
          class="button"
          :aria-pressed="facts.down"
          @click="dialog.submit({ type: 'markDown', who: [who], down: !facts.down })"
        >
          Down
        </button>
        <button
          class="button"
          :aria-pressed="facts.hidden"
          @click="acts.give({ type: 'hide', who: [who], hidden: !facts.hidden })"
        >
          Hidden from players
        </button>
        <button class="button" @click="dialog.submit({ type: 'removeFromFight', who: [who] })">Remove</button>
      </div>
    </template>
  </DialogFrame>
</template>
