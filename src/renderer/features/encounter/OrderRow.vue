<script setup lang="ts">
import { EyeOff, Shield } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { capitalised } from '@shared/base/words'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import { useKeptInView } from '../../ui/kept-in-view'
import NameText from '../../ui/NameText.vue'
import CombatantDialog from './CombatantDialog.vue'
import type { OrderFacts } from './order-facts'

const { acting } = defineProps<{ facts: OrderFacts; acting: boolean }>()
const acts = useActs()
const screen = useScreen()
const row = useTemplateRef<HTMLElement>('row')

useKeptInView(row, () => acting)
</script>

<template>
  <li ref="row" :class="{ down: facts.down, foe: facts.side === 'foe' }" :aria-current="acting || undefined">
    <button class="who" @click="screen.open(CombatantDialog, { who: facts.who })">
      <span class="count soft">{{ facts.count }}</span>
      <NameText class="name" :name="facts.name" />
      <Shield v-if="facts.side === 'ally'" class="soft" role="img" aria-label="ally" />
      <EyeOff v-if="facts.hidden" class="soft" role="img" aria-label="hidden from the players" />
      <span class="hp soft small">{{ facts.hp }}</span>
    </button>
    <p v-if="facts.conditions" class="under small harm">{{ facts.conditions }}</p>
    <p v-if="facts.state || facts.effects" class="under small">
      <span class="clip soft">{{ facts.state }} {{ facts.effects }}</span>
    </p>
    <div
      v-if="facts.reminders.length > 0"
      class="stack reminders small"
      role="note"
      aria-label="On this turn"
    >
      <p v-for="reminder in facts.reminders" :key="reminder">{{ capitalised(reminder) }}.</p>
    </div>
    <p v-if="facts.waiting" class="under steps">
      <button
        v-if="facts.waiting === 'delay'"
        class="button slim"
        title="Before whoever is acting, who keeps their turn"
        @click="acts.give({ type: 'act', who: facts.who, when: 'before' })"
      >
        Act first
      </button>
      <button
        class="button slim"
        :title="
          facts.waiting === 'delay' ? 'After whoever is acting, whose turn is over' : 'Interrupt this turn'
        "
        @click="acts.give({ type: 'act', who: facts.who })"
      >
        {{ facts.waiting === 'delay' ? 'After this turn' : 'Act now' }}
      </button>
    </p>
  </li>
</template>

<style scoped>
li {
  border-radius: var(--radius-small);
  contain: content;
  scroll-margin-block: 4rem;
}

li[aria-current] {
  background: var(--gold-wash);
  box-shadow: inset 4px 0 var(--gold);
}

.who {
  align-items: center;
  display: flex;
  gap: 0.4rem;
  outline-offset: -2px;
  padding: 0.3rem 0.5rem;
  width: 100%;
}

.who:hover .name {
  color: var(--gold);
}

.count {
  flex: 0 0 1.6rem;
  text-align: right;
}

li:not(.foe) .name {
  font-weight: 650;
}

.down .name {
  color: var(--soft);
  text-decoration: line-through;
}

.hp {
  margin-left: auto;
  white-space: nowrap;
}

.under {
  align-items: center;
  display: flex;
  justify-content: space-between;
  margin-top: -0.35rem;
  padding: 0 0.4rem 0.2rem 2.5rem;
}

.reminders {
  gap: 0.2rem;
  line-height: 1.25;
  padding: 0 0.4rem 0.4rem 0.85rem;
}

.steps {
  gap: 0.3rem;
  justify-content: end;
  margin-top: 0;
  padding-left: 0;
}
</style>
