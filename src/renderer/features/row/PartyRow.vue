<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import type { Id } from '@shared/base/fields'
import { systemOf } from '@shared/engine/systems'
import { useActs } from '../../state/acts'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { useKeptInView } from '../../ui/kept-in-view'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import { steady } from '../../ui/steady'
import WhyText from '../../ui/WhyText.vue'
import CastDialog from '../casting/CastDialog.vue'
import ConditionDialog from '../conditions/ConditionDialog.vue'
import EffectDialog from '../effects/EffectDialog.vue'
import { useFaces } from '../faces/face'
import type { Chip } from '../faces/magic-facts'
import ChipRow from './ChipRow.vue'
import { rowFacts } from './facts'
import PoolGauge from './PoolGauge.vue'
import RowName from './RowName.vue'

/** `roomy` shows every chip, however many lines that takes. */
const { who, turn } = defineProps<{ who: Id; turn?: 'acting' | 'next'; roomy?: boolean }>()
const emit = defineEmits<{ sheet: [] }>()
const campaign = useCampaignBetweenTurns()
const screen = useScreen()
const acts = useActs()
const faces = useFaces()

const facts = steady(() => {
  const character = campaign.value.characters[who]
  return character && rowFacts(campaign.value, character, faces[character.magic.system])
})
const landing = computed(() => {
  const later = screen.foreseen?.characters[who]
  return later && screen.foreseen ? systemOf(later).reserve(screen.foreseen, later)?.current : undefined
})

const row = useTemplateRef<HTMLElement>('row')
useKeptInView(row, () => turn === 'acting')

function openChip(chip?: Chip): void {
  if (chip?.opens === 'conditions') screen.open(ConditionDialog, { who })
  else if (chip?.opens) screen.open(EffectDialog, { effect: campaign.value.effects[chip.opens.effect] })
  else emit('sheet')
}
</script>

<template>
  <li
    v-if="facts"
    ref="row"
    class="card"
    :class="[turn, { roomy, down: facts.down }]"
    :aria-label="facts.name"
  >
    <RowName class="name" :who="who" :facts="facts" :turn="turn" @sheet="emit('sheet')" />
    <PoolGauge v-if="facts.gauge" class="pool" :owner="facts.name" :gauge="facts.gauge" :landing="landing" />
    <ChipRow
      class="marks"
      :class="{ alone: !facts.gauge }"
      :chips="facts.chips"
      :brief="!roomy"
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
  scroll-margin-block: 0.3rem;
}

.roomy {
  padding-block: 0.45rem 0.55rem;
  row-gap: 0.25rem;
}

.acting {
  border-color: var(--gold);
  box-shadow: inset 4px 0 var(--gold);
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
