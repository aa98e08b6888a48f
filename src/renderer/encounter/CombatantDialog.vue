<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { parseNumber } from '@shared/base/matching'
import { useCampaign } from '../app/connection'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'
import EffectDialog from '../effects/EffectDialog.vue'
import HarmForm from '../sheet/HarmForm.vue'
import DialogFrame from '../ui/DialogFrame.vue'
import LiveField from '../ui/LiveField.vue'
import { orderFacts } from './order-facts'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const orders = useOrders()
const screen = useScreen()
const facts = computed(() => orderFacts(campaign.value).find((one) => one.who === who))
const foe = computed(() => campaign.value.fight.combatants[who]?.foe)

const setHp = (text: string): Promise<void> =>
  orders.give({ type: 'setFoeHp', who: [who], hp: parseNumber(text) ?? NaN })
const setCount = (text: string): Promise<void> =>
  orders.give({ type: 'setInitiative', who: [who], count: parseNumber(text) ?? NaN })
</script>

<template>
  <DialogFrame :title="facts ? `${facts.name}${facts.hp && `, ${facts.hp}`}` : 'Gone from the fight'">
    <template v-if="facts">
      <HarmForm :who="who" first @done="screen.close()" />
      <div class="row bottom">
        <LiveField v-if="foe" class="short" label="Full hp" :value="foe.maxHp ?? ''" :save="setHp" />
        <LiveField class="short" label="Initiative" :value="facts.count" :save="setCount" />
        <button class="button" @click="orders.give({ type: 'reorder', who, by: -1 })">
          <ArrowUp /> Earlier
        </button>
        <button class="button" @click="orders.give({ type: 'reorder', who, by: 1 })">
          <ArrowDown /> Later
        </button>
      </div>
      <div class="row">
        <button
          v-if="facts.state === 'asleep'"
          class="button"
          @click="orders.give({ type: 'chooseActivity', who: [who], activity: 'light' }, screen.close)"
        >
          Wake
        </button>
        <button
          v-if="foe"
          class="button"
          :aria-pressed="facts.down"
          @click="orders.give({ type: 'markDown', who: [who], down: !facts.down }, screen.close)"
        >
          Down
        </button>
        <button class="button" @click="screen.open(EffectDialog, { on: [who] })">Add an effect</button>
        <button
          class="button"
          :aria-pressed="facts.hidden"
          @click="orders.give({ type: 'hide', who: [who], hidden: !facts.hidden })"
        >
          Hidden from players
        </button>
        <button class="button" @click="orders.give({ type: 'removeFromFight', who: [who] }, screen.close)">
          Remove
        </button>
      </div>
    </template>
  </DialogFrame>
</template>
