<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { parseNumber } from '@shared/base/matching'
import { capitalised } from '@shared/base/words'
import type { CommandOf } from '@shared/engine/commands'
import { swingDice, swingWords } from '@shared/world/attacks/events'
import { weaponDamage } from '@shared/world/attacks/judging'
import { RESULTS } from '@shared/world/creatures/swings'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import LiveField from '../../ui/LiveField.vue'
import { optionsOf } from '../../ui/options'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import DialogFrame from '../dialogs/DialogFrame.vue'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const acts = useActs()
const foe = computed(() => campaign.value.foes[who])

const amend = (swing: number, change: Partial<CommandOf<'amendAttack'>>): Promise<void> =>
  acts.give({ ...change, type: 'amendAttack', who, swing })

const typing = (swing: number, field: 'die' | 'confirm' | 'damage') => (text: string) =>
  amend(swing, { [field]: parseNumber(text) ?? NaN })
</script>

<template>
  <DialogFrame :title="foe?.rolled ? `${foe.name}’s attack` : 'No attack is waiting'" :width="46">
    <p class="soft small">Type your own dice, or say how each falls. Each is saved as you leave its box.</p>
    <div
      v-for="(swing, at) in foe?.rolled?.swings"
      :key="at"
      class="row bottom"
      role="group"
      :aria-label="`Attack ${at + 1}`"
    >
      <p class="grow words" :title="swingDice(swing)">
        <strong>{{ capitalised(swing.name) }}</strong> <span class="soft small">{{ swingWords(swing) }}</span>
      </p>
      <template v-if="swing.roll">
        <LiveField class="die" label="d20" :value="swing.roll.die" :save="typing(at, 'die')" />
        <LiveField
          v-if="swing.roll.die >= swing.roll.threat"
          class="die"
          label="Confirm"
          :value="swing.roll.confirm"
          :save="typing(at, 'confirm')"
        />
        <span v-else class="die" />
      </template>
      <SegmentedChoice
        class="results"
        label="Result"
        :options="optionsOf(RESULTS)"
        :chosen="swing.result ?? undefined"
        @choose="$event === swing.result || amend(at, { result: $event })"
      />
      <LiveField class="die" label="Damage" :value="weaponDamage(swing)" :save="typing(at, 'damage')" />
    </div>
  </DialogFrame>
</template>

<style scoped>
.words {
  display: grid;
  min-width: 8rem;
}

.die {
  width: 4rem;
}

.results {
  min-height: var(--control);
}
</style>
