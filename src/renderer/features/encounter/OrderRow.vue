<script setup lang="ts">
import { Check, Ellipsis, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { useScreen } from '../../state/screen'
import NameText from '../../ui/NameText.vue'
import type { OrderFacts } from './order-facts'
import SideMark from './SideMark.vue'
import WaitingSteps from './WaitingSteps.vue'

/** `chosen` is the one being looked at or, while a cast is aimed, one of its targets. */
const { facts } = defineProps<{
  facts: OrderFacts
  chosen: boolean
  picking: boolean
}>()
defineEmits<{ choose: [who: Id]; change: [who: Id] }>()
const screen = useScreen()
const besides = computed(() => [facts.state, facts.effects].filter(Boolean).join(', '))
</script>

<template>
  <li
    :class="[facts.side, { down: facts.down, chosen }]"
    :aria-current="screen.acting.has(facts.who) || undefined"
  >
    <button class="who" :aria-pressed="chosen" @click="$emit('choose', facts.who)">
      <span class="count soft" :class="{ under: facts.summoned }">
        <Check v-if="picking && chosen" /><template v-else>{{ facts.summoned ? '↳' : facts.count }}</template>
      </span>
      <SideMark :side="facts.side" />
      <NameText class="name" :name="facts.name" />
      <EyeOff v-if="facts.hidden" class="soft" role="img" aria-label="hidden from the players" />
      <span
        v-if="facts.conditions || besides"
        class="marks clip soft"
        :title="[facts.conditions, besides].filter(Boolean).join(', ')"
      >
        <span class="harm">{{ facts.conditions }}</span> {{ besides }}
      </span>
    </button>
    <button
      class="hp soft"
      title="Damage, move, hide or remove"
      :aria-label="`${facts.name}${facts.hp && `, ${facts.hp}`}: more`"
      @click="picking ? $emit('choose', facts.who) : $emit('change', facts.who)"
    >
      <template v-if="facts.hp">{{ facts.hp }}</template><Ellipsis v-else />
    </button>
    <WaitingSteps v-if="facts.waiting && !picking" :who="facts.who" :waiting="facts.waiting" />
  </li>
</template>

<style scoped>
/* A long order gives up its spacing before it scrolls. */
li {
  border-radius: var(--radius-small);
  display: grid;
  flex: 0 1 1.85rem;
  grid-template-columns: minmax(0, 1fr) auto;
  line-height: 1.2rem;
}

.chosen {
  outline: 1px solid var(--gold);
  outline-offset: -1px;
}

button {
  align-items: center;
  display: flex;
  gap: 0.3rem;
  outline-offset: -2px;
  white-space: nowrap;
}

.who:hover .name,
.hp:hover {
  color: var(--gold);
}

.count {
  display: flex;
  flex: 0 0 1.6rem;
  font-size: var(--small);
  justify-content: end;
}

.count.under {
  flex-basis: 2.4rem;
}

li:not(.foe, .ally) .name {
  font-weight: 650;
}

.down .name {
  color: var(--soft);
  text-decoration: line-through;
}

.marks,
.hp {
  font-size: 0.75rem;
}

.marks {
  flex: 1 0 2.75rem;
}

.hp {
  justify-content: end;
  min-width: 2.25rem;
  padding-inline: 0.25rem 0.35rem;
}
</style>
