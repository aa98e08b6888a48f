<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/campaign/fields'
import { systemOf } from '@shared/campaign/systems'
import { useCampaignBetweenTurns } from '../app/connection'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'
import { steady } from '../app/steady'
import SegmentedChoice from '../ui/SegmentedChoice.vue'
import WhyText from '../ui/WhyText.vue'
import { useCharacterViews } from './character-views'
import ChipRow from './ChipRow.vue'
import { rowFacts } from './facts'
import PoolGauge from './PoolGauge.vue'

const { who, turn } = defineProps<{ who: Id; turn?: 'acting' | 'next' }>()
const campaign = useCampaignBetweenTurns()
const screen = useScreen()
const orders = useOrders()
const { showSheet, startCast, openChip } = useCharacterViews()

const facts = steady(() => {
  const character = campaign.value.characters[who]
  return character && rowFacts(campaign.value, character)
})
const landing = computed(() => {
  const later = screen.foreseen?.characters[who]
  return later && screen.foreseen ? systemOf(later).reserve(screen.foreseen, later)?.current : undefined
})
</script>

<template>
  <li v-if="facts" class="card" :class="[turn, { down: facts.down }]" :aria-label="facts.name">
    <div class="name">
      <button class="display clip" :title="`Open ${facts.name}’s sheet`" @click="showSheet(who)">
        {{ facts.name }}
      </button>
      <span v-if="turn" class="eyebrow">{{ turn }}</span>
    </div>
    <p class="calling soft small">
      <span class="clip">{{ facts.calling }}</span>
      <WhyText v-if="facts.hp" :why="facts.hp.why" :class="{ harm: facts.hp.hurt }">{{
        facts.hp.text
      }}</WhyText>
    </p>
    <PoolGauge v-if="facts.gauge" class="pool" :owner="facts.name" :gauge="facts.gauge" :landing="landing" />
    <ChipRow
      class="marks"
      :class="{ alone: !facts.gauge }"
      :chips="facts.chips"
      @open="openChip(who, $event)"
    />
    <SegmentedChoice
      class="doing"
      :label="`${facts.name} activity`"
      :options="facts.activities"
      :chosen="facts.chosen"
      :in-force="facts.inForce"
      @choose="orders.give({ type: 'chooseActivity', who: [who], activity: $event })"
    />
    <p class="rate soft small">
      <span v-if="facts.forced" class="forced">{{ facts.forced }}</span>
      <WhyText v-if="facts.rate" :why="facts.rate.why">{{ facts.rate.text }}</WhyText>
    </p>
    <button
      v-if="facts.gauge"
      class="button slim cast"
      :aria-label="`Cast: ${facts.name}`"
      @click="startCast(who)"
    >
      <Sparkles /> Cast
    </button>
  </li>
</template>

<style scoped>
li {
  align-items: center;
  display: grid;
  gap: 0.15rem 0.8rem;
  grid-template:
    'name pool doing cast' 1.85rem
    'calling marks rate rate' minmax(1.3rem, auto) / minmax(8rem, 9.5rem) minmax(0, 1fr) 11.5rem 4.2rem;
  padding: 0.3rem 0.8rem 0.35rem;
}

.acting {
  border-color: var(--gold);
  box-shadow: inset 4px 0 var(--gold);
}

.down {
  background: none;
  border-style: dashed;
}

.name,
.calling {
  align-items: baseline;
  display: flex;
  gap: 0.45rem;
  min-width: 0;
  white-space: nowrap;
}

.name {
  grid-area: name;
}

.name button {
  font-size: 1.4rem;
  line-height: 1.3;
}

.name button:hover,
.acting .eyebrow {
  color: var(--gold);
}

.calling {
  align-self: start;
  grid-area: calling;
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

@container (width < 40rem) {
  li {
    grid-template:
      'name doing cast' auto
      'calling rate rate' auto
      'pool pool pool' auto
      'marks marks marks' auto / minmax(0, 1fr) 11.5rem 4.2rem;
  }

  .marks.alone {
    grid-row: marks;
  }
}
</style>
