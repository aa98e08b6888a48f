<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Id } from '@shared/base/fields'
import { targetOf } from '@shared/world/attacks/commands'
import { swingDice, swingWords } from '@shared/world/attacks/events'
import { blowsLanded, damageTo, isHit } from '@shared/world/attacks/judging'
import { defencesOf } from '@shared/world/creatures/immunities'
import type { Foe } from '@shared/world/creatures/model'
import { useActs } from '../../state/acts'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { isSecondClick } from '../../ui/clicks'
import WhyText from '../../ui/WhyText.vue'
import WithTip from '../../ui/WithTip.vue'
import AttackDialog from './AttackDialog.vue'

const { foe } = defineProps<{ foe: Foe }>()
const campaign = useCampaignBetweenTurns()
const acts = useActs()
const screen = useScreen()
const line = useTemplateRef<HTMLElement>('line')
const reduced = ref(true)
const swings = computed(() => foe.rolled?.swings ?? [])
const target = computed(() => foe.rolled && targetOf(campaign.value, foe.rolled))
const reduction = computed(() => target.value && defencesOf(target.value).reduction)
const isWaiting = computed(() => foe.rolled !== undefined && !foe.rolled.dealt)
const isJudged = computed(() => swings.value.every(({ result }) => result !== null))
const needsRuling = computed(() => Boolean(target.value) && !isJudged.value)
const damage = computed(() => {
  if (!isWaiting.value || !isJudged.value || !target.value) return undefined
  if (blowsLanded(swings.value, false).length === 0) return undefined
  return damageTo(target.value, swings.value, reduced.value)
})

const drains = computed(() =>
  swings.value.some((swing) => isHit(swing) && swing.riders.includes('energy drain')),
)

function deal(): void {
  if (damage.value) void acts.submit({ type: 'dealAttack', who: foe.id, reduced: reduced.value })
}

/** Left on its button, the Enter that is meant to deal the damage would drain another. */
function drain(who: Id, click: MouseEvent): void {
  line.value?.focus({ preventScroll: true })
  if (!isSecondClick(click)) void acts.give({ type: 'drainLevels', who: [who], amount: 1 })
}

// Left on the attack's button, Enter would roll it again.
watch(
  () => foe.rolled,
  () => screen.dialogs.length === 0 && isWaiting.value && line.value?.focus({ preventScroll: true }),
  { flush: 'post' },
)
watch(
  () => target.value?.id,
  () => (reduced.value = true),
)

useEventListener('keydown', ({ key, target: pressed }) => {
  const isOnNoControl =
    pressed instanceof Element && (pressed === line.value || pressed.matches('body, .stage'))
  if (key !== 'Enter' || !isOnNoControl || screen.dialogs.length > 0) return
  // This may be the card that lies ready for the next turn.
  if (line.value?.checkVisibility()) deal()
})
</script>

<template>
  <div v-if="foe.rolled" ref="line" class="result" role="group" aria-label="Rolled" tabindex="-1">
    <!-- Two lines hold a dragon's full attack. The tip has whatever is left. -->
    <WhyText
      class="grow two-lines swings"
      :why="swings.map((swing) => `${swingWords(swing)}. ${swingDice(swing)}`)"
    >
      <template v-for="(swing, at) in swings" :key="at">
        <span v-if="at > 0" class="soft"> · </span>
        <span :class="isHit(swing) ? 'hit' : 'missed soft'">{{ swingWords(swing) }}</span>
      </template>
    </WhyText>
    <button v-if="drains && target" class="button slim" @click="drain(target.id, $event)">
      Drain a level
    </button>
    <template v-if="isWaiting">
      <span v-if="!target" class="soft small">Choose a target.</span>
      <label v-if="damage && reduction" class="tick small">
        <input v-model="reduced" type="checkbox" @keydown.enter="deal" /> Less DR {{ reduction }}
      </label>
      <button
        class="button slim"
        :class="{ primary: needsRuling }"
        @click="screen.open(AttackDialog, { who: foe.id })"
      >
        {{ needsRuling ? 'Say which hit' : 'Change' }}
      </button>
      <WithTip v-if="damage" :tip="damage">
        <button class="button slim primary" @click="deal">
          Deal {{ damage.value }} to {{ target?.name }} <kbd aria-hidden="true">↵</kbd>
        </button>
      </WithTip>
    </template>
    <span v-else class="soft small">Dealt{{ target ? ` to ${target.name}` : '' }}.</span>
  </div>
</template>

<style scoped>
.result {
  align-items: center;
  display: flex;
  flex: none;
  gap: 0.2rem 0.5rem;
  min-height: var(--control-slim);
  outline: none;
  white-space: nowrap;
}

.hit,
.missed {
  white-space: nowrap;
}

.hit {
  font-weight: 650;
}

@container (width < 40rem) {
  .result {
    flex-wrap: wrap;
  }

  .result :deep(.swings) {
    flex-basis: 100%;
  }
}
</style>
