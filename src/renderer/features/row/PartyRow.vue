<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import type { Id } from '@shared/base/fields'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import { steady } from '../../ui/steady'
import WhyText from '../../ui/WhyText.vue'
import CastDialog from '../casting/CastDialog.vue'
import ChipRow from './ChipRow.vue'
import PoolGauge from './PoolGauge.vue'
import { useRow } from './row'
import RowName from './RowName.vue'

/** `roomy` shows every chip, however many lines that takes. */
const { who } = defineProps<{ who: Id; roomy?: boolean }>()
const emit = defineEmits<{ sheet: [] }>()
const screen = useScreen()
const acts = useActs()
const { facts, landing, openChip } = useRow(
  () => who,
  () => emit('sheet'),
)
const chips = steady(() =>
  [facts.value?.armour ?? [], facts.value?.hint ?? [], facts.value?.chips ?? []].flat(),
)
</script>

<template>
  <li v-if="facts" class="card" :class="{ roomy, down: facts.down }" :aria-label="facts.name" :data-who="who">
    <RowName class="name" :who="who" :facts="facts" @sheet="emit('sheet')" />
    <PoolGauge v-if="facts.gauge" class="pool" :owner="facts.name" :gauge="facts.gauge" :landing="landing" />
    <ChipRow
      class="marks"
      :class="{ alone: !facts.gauge }"
      :chips="chips"
      :most-lines="roomy ? Infinity : 2"
      @open="openChip"
    />
    <SegmentedChoice
      class="doing"
      :label="`${facts.name} activity`"
      :options="facts.activities"
      :chosen="facts.chosen"
      :in-force="facts.inForce"
      @choose="acts.give({ type: 'chooseActivity', who: [who], activity: $event })"
    />
    <p class="rate soft small">
      <span v-if="facts.forced" class="forced">{{ facts.forced }}</span>
      <WhyText v-if="facts.rate" :why="facts.rate.why">{{ facts.rate.text }}</WhyText>
    </p>
    <button
      v-if="facts.casts"
      class="button slim cast"
      :aria-label="`Cast: ${facts.name}`"
      @click="screen.open(CastDialog, { who })"
    >
      <Sparkles /> Cast
    </button>
  </li>
</template>

<style scoped>
li {
  align-content: center;
  align-items: center;
  display: grid;
  gap: 0.05rem 0.8rem;
  grid-template:
    'name pool doing cast' 1.75rem
    'name marks rate rate' minmax(1.15rem, auto) / minmax(8rem, 9.5rem) minmax(0, 1fr) 11.5rem 4.2rem;
  min-height: 4.2rem;
  padding: 0.2rem 0.8rem;
}

.roomy {
  padding-block: 0.45rem 0.55rem;
  row-gap: 0.25rem;
}

.down {
  background: none;
  border-style: dashed;
}

.name {
  align-self: start;
  grid-area: name;
}

.pool {
  grid-area: pool;
}

.marks {
  grid-area: marks;
}

.marks.alone {
  grid-row: 1 / -1;
}

.doing {
  grid-area: doing;
}

.rate {
  align-self: start;
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.4rem;
  grid-area: rate;
}

.forced {
  color: var(--ink);
}

.cast {
  grid-area: cast;
  min-height: 1.75rem;
}

/* Rows far down a long board cost nothing until they are scrolled to. */
li:nth-child(n + 11) {
  contain-intrinsic-size: auto 4.2rem;
  content-visibility: auto;
}

@container (width < 40rem) {
  li {
    grid-template:
      'name doing cast' auto
      'name rate rate' auto
      'pool pool pool' auto
      'marks marks marks' auto / minmax(0, 1fr) 11.5rem 4.2rem;
  }

  .marks.alone {
    grid-row: marks;
  }
}
</style>
