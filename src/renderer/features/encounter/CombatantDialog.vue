<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { parseNumber } from '@shared/base/matching'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import LiveField from '../../ui/LiveField.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import EffectDialog from '../effects/EffectDialog.vue'
import HarmForm from '../harm/HarmForm.vue'
import { orderFacts } from './order-facts'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()
const dialog = useDialog()
const facts = computed(() => orderFacts(campaign.value).find((one) => one.who === who))
const foe = computed(() => campaign.value.foes[who])

const setHp = (text: string): Promise<void> =>
  acts.give({ type: 'editFoe', who: [who], figures: { maxHp: parseNumber(text) ?? NaN } })
const setCount = (text: string): Promise<void> =>
  acts.give({ type: 'setInitiative', who: [who], count: parseNumber(text) ?? NaN })
</script>

<template>
  <DialogFrame :title="facts ? `${facts.name}${facts.hp && `, ${facts.hp}`}` : 'Gone from the fight'">
    <template v-if="facts">
      <HarmForm :who="who" first @done="dialog.close()" />
      <div class="row bottom">
        <LiveField v-if="foe" class="short" label="Full hp" :value="foe.maxHp ?? ''" :save="setHp" />
        <LiveField class="short" label="Initiative" :value="facts.count" :save="setCount" />
        <button class="button" @click="acts.give({ type: 'reorder', who, by: -1 })">
          <ArrowUp /> Earlier
        </button>
        <button class="button" @click="acts.give({ type: 'reorder', who, by: 1 })">
          <ArrowDown /> Later
        </button>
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
        <button class="button" @click="screen.open(EffectDialog, { on: [who] })">Add an effect</button>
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
