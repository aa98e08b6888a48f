<script setup lang="ts">
import { computed } from 'vue'
import { figure, signed } from '@shared/base/words'
import { systemOf } from '@shared/engine/systems'
import { hitPointsOf } from '@shared/world/creatures/body'
import { isCharacter, type Creature } from '@shared/world/creatures/model'
import { SAVES } from '@shared/world/creatures/modifiers'
import type { Stat } from '@shared/world/creatures/stats'
import { useActs } from '../../state/acts'
import WhyText from '../../ui/WhyText.vue'
import WithTip from '../../ui/WithTip.vue'
import { ARMOUR_CLASSES, knownFigures } from '../figures/figures'

const LABELS: Partial<Record<Stat, string>> = {
  ac: 'AC',
  touch: 'touch',
  flatFooted: 'flat',
  sr: 'SR',
  fortitude: 'Fort',
  reflex: 'Ref',
  will: 'Will',
}

const { creature } = defineProps<{ creature: Creature }>()
const acts = useActs()
const hp = computed(() => hitPointsOf(creature))

const armour = computed(() => knownFigures(creature, [...ARMOUR_CLASSES, 'sr']))
const hasSaves = computed(() => !isCharacter(creature) || systemOf(creature).dice === 'd20')
const saves = computed(() => (hasSaves.value ? knownFigures(creature, SAVES) : []))
</script>

<template>
  <div class="figures">
    <WhyText v-if="hp" class="figure" :why="[hp.max, `${hp.max.value - hp.current} damage taken`]">
      <strong>{{ figure(hp.current) }} / {{ hp.max.value }}</strong> <span>hit points</span>
    </WhyText>
    <p v-else-if="creature.wounds > 0" class="figure">
      <strong>{{ creature.wounds }}</strong> <span>damage taken</span>
    </p>
    <WhyText v-for="{ stat, why, isMoved } in armour" :key="stat" class="figure" :why="why">
      <strong :class="{ moved: isMoved }">{{ figure(why.value) }}</strong> <span>{{ LABELS[stat] }}</span>
    </WhyText>
    <WithTip v-for="{ stat, why, isMoved } in saves" :key="stat" :tip="[why, 'Press to roll it.']">
      <button class="figure save" @click="acts.give({ type: 'rollSave', who: [creature.id], save: stat })">
        <strong :class="{ moved: isMoved }">{{ signed(why.value) }}</strong> <span>{{ LABELS[stat] }}</span>
      </button>
    </WithTip>
  </div>
</template>

<style scoped>
.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}

.figures :deep(.figure) {
  display: grid;
  line-height: 1.1;
  min-width: 2.4rem;
  padding: 0.1rem 0.35rem;
  text-align: center;
  white-space: nowrap;
}

strong {
  font-size: 1.1rem;
}

strong + span {
  color: var(--soft);
  font-size: 0.72rem;
}

.save {
  background: var(--raised);
  border-radius: var(--radius-small);
}

.save:hover {
  box-shadow: inset 0 0 0 1px var(--gold);
}

.moved {
  color: var(--gold);
  text-decoration: underline dotted;
}
</style>
