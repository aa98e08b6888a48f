<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Id } from '@shared/base/fields'
import { useScreen } from '../../state/screen'
import { useKeptInView } from '../../ui/kept-in-view'
import NameText from '../../ui/NameText.vue'
import WhyText from '../../ui/WhyText.vue'
import CastDialog from '../casting/CastDialog.vue'
import ChipRow from './ChipRow.vue'
import FightActivity from './FightActivity.vue'
import HitPoints from './HitPoints.vue'
import PoolGauge from './PoolGauge.vue'
import { useRow } from './row'

/** A character in one line, which leaves the centre of the screen to whoever acts. */
const { who } = defineProps<{ who: Id }>()
const emit = defineEmits<{ sheet: [] }>()
const screen = useScreen()
const acting = computed(() => screen.acting.has(who))
const { facts, landing, openChip } = useRow(
  () => who,
  () => emit('sheet'),
)
useKeptInView(useTemplateRef<HTMLElement>('row'), () => acting.value)

function inspect({ target }: MouseEvent): void {
  if (target instanceof Element && !target.closest('button')) screen.inspected = who
}
</script>

<template>
  <li
    v-if="facts"
    ref="row"
    class="card"
    :class="{ down: facts.down }"
    :aria-current="acting || undefined"
    :aria-label="facts.name"
    @click="inspect"
  >
    <button class="display" @click="emit('sheet')"><NameText :name="facts.name" /></button>
    <div class="pool">
      <PoolGauge v-if="facts.gauge" :owner="facts.name" :gauge="facts.gauge" :landing="landing" />
      <p v-if="facts.hint" class="hint soft">
        <WhyText :why="facts.hint.why">{{ facts.hint.text }}</WhyText>
      </p>
    </div>
    <p class="health small"><HitPoints :who="who" :facts="facts" /></p>
    <p class="armour soft small">
      <WhyText v-if="facts.armour" :why="facts.armour.why">{{ facts.armour.text }}</WhyText>
    </p>
    <ChipRow class="marks" :chips="facts.chips" :most-lines="1" @open="openChip" />
    <FightActivity :who="who" :facts="facts" />
    <button
      v-if="facts.casts"
      class="button slim cast"
      :aria-label="`Cast: ${facts.name}`"
      @click="screen.open(CastDialog, { who })"
    >
      Cast
    </button>
    <span v-else class="cast" />
  </li>
</template>

<style scoped>
li {
  --amount-size: 1.2rem;
  --amount-width: 3.3rem;

  align-items: center;
  contain: layout style;
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.4rem;
  min-height: 2.5rem;
  padding: 0.15rem 0.4rem 0.15rem 0.7rem;
  scroll-margin-block: 15rem 0.3rem;
}

li[aria-current] {
  border-color: var(--gold);
  box-shadow: inset 4px 0 var(--gold);
}

.down {
  background: none;
  border-style: dashed;
}

.display {
  font-size: 1.15rem;
  line-height: 1.5rem;
  width: 5.25rem;
}

.display:hover {
  color: var(--gold);
}

.pool {
  line-height: 1;
  width: 7rem;
}

/* On so short a bar, the marks of the costs would blot out the pool. */
.pool :deep(.cost) {
  display: none;
}

.hint {
  font-size: 0.75rem;
}

.health {
  min-width: 4.7rem;
  text-align: right;
}

.armour {
  min-width: 2.7rem;
  text-align: right;
}

.cast {
  min-width: 2.8rem;
}

.marks {
  flex: 1 1 9rem;
  min-width: 0;
}

/* Room is short, and only harm needs its icon to be told apart without colour. */
.marks :deep(.chip:not(.harm) .lucide) {
  display: none;
}
</style>
