<script setup lang="ts">
import { computed } from 'vue'
import { details } from '@shared/base/words'
import { ABILITIES } from '@shared/world/creatures/abilities'
import { attacksInForce } from '@shared/world/creatures/attacks'
import { isCharacter, type Creature } from '@shared/world/creatures/model'
import { SAVES } from '@shared/world/creatures/modifiers'
import { FOE_HEADERS } from '@shared/world/fights/foe-commands'
import WhyText from '../../ui/WhyText.vue'
import AttackChanges from './AttackChanges.vue'
import { ARMOUR_CLASSES, figureWords, knownFigures } from './figures'

const LINES = [[...ARMOUR_CLASSES, ...SAVES, 'sr'], ABILITIES] as const

/** All that is known of a creature, as it stands. */
const { creature } = defineProps<{ creature: Creature }>()
const foe = computed(() => (isCharacter(creature) ? undefined : creature))
const heading = computed(() => {
  const { kind, cr, hitDice, speed } = foe.value ?? {}
  return details(kind, cr && `CR ${cr}`, hitDice !== undefined && `${hitDice} HD`, speed)
})

const figures = computed(() =>
  LINES.map((stats) => knownFigures(creature, stats)).filter((line) => line.length > 0),
)

const sentences = computed(() => {
  const { attack = '', fullAttack = '', specialAttacks } = foe.value ?? {}
  const granted = creature.influences?.flatMap(({ grants }) => grants ?? []) ?? []
  return [
    { label: FOE_HEADERS.attack, text: attacksInForce(creature, attack) },
    {
      label: FOE_HEADERS.fullAttack,
      text: fullAttack === attack ? '' : attacksInForce(creature, fullAttack),
    },
    { label: FOE_HEADERS.specialAttacks, text: specialAttacks },
    { label: FOE_HEADERS.defences, text: [creature.defences, ...granted].filter(Boolean).join(', ') },
    { label: FOE_HEADERS.notes, text: creature.notes },
  ].filter(({ text }) => text)
})
</script>

<template>
  <section class="card stack" aria-label="Stat block">
    <div class="row">
      <p class="soft small grow">
        {{ heading ?? (figures.length > 0 ? 'Figures in force' : 'No figures are known.') }}
      </p>
      <slot />
    </div>
    <p v-for="(line, index) in figures" :key="index" class="row figures">
      <WhyText v-for="{ stat, why, isMoved } in line" :key="stat" :why="why">
        <span class="soft small">{{ FOE_HEADERS[stat] }}&nbsp;</span>
        <strong :class="{ moved: isMoved }">{{ figureWords(stat, why) }}</strong>
      </WhyText>
    </p>
    <p v-for="{ label, text } in sentences" :key="label" class="sentence">
      <span class="soft small">{{ label }}</span> {{ text }}
    </p>
    <AttackChanges :creature="creature" :lead="foe?.attack ? 'Counted in these attacks:' : undefined" />
  </section>
</template>

<style scoped>
section {
  background: var(--panel);
  gap: 0.3rem;
  padding: 0.6rem 0.85rem;
}

.figures {
  gap: 0 1rem;
}

.moved {
  color: var(--gold);
  text-decoration: underline dotted;
  text-underline-offset: 0.25em;
}

.sentence {
  white-space: pre-line;
}
</style>
