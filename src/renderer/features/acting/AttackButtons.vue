<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import { perPart } from '@shared/base/plain'
import { figure } from '@shared/base/words'
import { playsD20 } from '@shared/engine/systems'
import { targetOf } from '@shared/world/attacks/commands'
import { breathOf } from '@shared/world/attacks/specials'
import { damageWords } from '@shared/world/creatures/attacks'
import { areFriends, type Creature, type Foe } from '@shared/world/creatures/model'
import { creaturesOf } from '@shared/world/creatures/people'
import { statOf } from '@shared/world/creatures/stats'
import { useActs } from '../../state/acts'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { isSecondClick } from '../../ui/clicks'
import DropMenu from '../../ui/DropMenu.vue'
import WhyText from '../../ui/WhyText.vue'
import WithTip from '../../ui/WithTip.vue'
import { attackChoices, type AttackChoice } from './attack-choices'
import BreathDialog from './BreathDialog.vue'

const { foe } = defineProps<{ foe: Foe }>()
const campaign = useCampaignBetweenTurns()
const acts = useActs()
const screen = useScreen()
const breath = computed(() => breathOf(foe))
const choices = computed(() => attackChoices(foe))
const target = computed(() => targetOf(campaign.value, foe))

const withArmour = perPart((creature: Creature): string => {
  const ac = statOf(creature, 'ac')
  return ac ? `${creature.name} · AC ${figure(ac.value)}` : creature.name
})

const targetWords = computed(() => (target.value ? withArmour(target.value) : 'nobody yet'))

/** Its enemies come first. */
const targets = computed(() =>
  creaturesOf(campaign.value, campaign.value.fight.order)
    .filter(({ id }) => id !== foe.id)
    .toSorted((a, b) => Number(areFriends(foe, a)) - Number(areFriends(foe, b)))
    .map((one) => ({
      label: withArmour(one),
      choose: () => acts.give({ type: 'aim', who: foe.id, target: one.id }),
    })),
)

/** The second half of a double click would roll over the first. */
function roll({ full, way }: AttackChoice, click: MouseEvent): void {
  if (!isSecondClick(click)) void acts.give({ type: 'attack', who: foe.id, full, way })
}
</script>

<template>
  <div v-if="choices.length > 0 || breath" class="attacks" role="group" aria-label="Attacks">
    <template v-for="choice in choices" :key="`${choice.full} ${choice.way}`">
      <WithTip v-if="choice.rolls" :tip="choice.why">
        <button class="button slim attack" @click="roll(choice, $event)">
          <span class="small two-lines">{{ choice.label }}</span>
        </button>
      </WithTip>
      <WhyText v-else class="clip small" :why="choice.why">{{ choice.label }}</WhyText>
    </template>
    <span class="soft small on">on</span>
    <DropMenu class="slim target" :label="`Target: ${targetWords}`" :items="targets">
      <span class="clip">{{ targetWords }}</span> <ChevronDown />
    </DropMenu>
    <button
      v-if="breath"
      class="button slim breath"
      @click="screen.open(BreathDialog, { who: foe.id, breath })"
    >
      Breath{{ breath.damage ? ` · ${damageWords(breath.damage)}` : '' }}…
    </button>
  </div>
  <p v-else-if="playsD20(campaign)" class="soft small">
    No attack is known. Write one under Figures, such as “Claw +5 melee (1d6+2)”.
  </p>
</template>

<style scoped>
.attacks {
  align-items: center;
  display: flex;
  gap: 0.3rem;
}

/* The longest give way first. */
.attacks :deep(.attack) {
  flex: 1 1 0;
  max-width: max-content;
  min-width: 3rem;
}

.breath {
  flex: none;
  margin-left: auto;
}

.on,
.attacks :deep(.target) {
  flex: none;
  max-width: 11rem;
}

@container (width < 40rem) {
  .attacks {
    flex-wrap: wrap;
  }

  .attacks :deep(.attack) {
    flex-basis: 10rem;
  }
}
</style>
