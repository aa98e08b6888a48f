<script setup lang="ts">
import { computed } from 'vue'
import { figure, signed } from '@shared/base/words'
import type { TargetResult } from '@shared/kernel/question'
import type { Mark } from '@shared/world/casting/working'
import { creatureOf } from '@shared/world/creatures/people'
import { statOf } from '@shared/world/creatures/stats'
import { useCampaign } from '../../state/connection'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'

/** `spared` is the GM's word. What the rules spare cannot be hurt from here. */
const { target } = defineProps<{ target: TargetResult; spared: boolean }>()
const emit = defineEmits<{ mark: [mark: Mark]; turnTouch: [] }>()
const campaign = useCampaign()

/** Each way in which it may escape, as far as it comes to that. `held` is whether it does. */
const hurdles = computed(() =>
  [
    { name: 'touch attack', held: target.missed, no: 'Hit', yes: 'Missed', turn: () => emit('turnTouch') },
    {
      name: 'spell resistance',
      held: target.resisted,
      no: 'Overcome',
      yes: 'Resisted',
      turn: () => emit('mark', { resisted: !target.resisted }),
    },
    {
      name: 'save',
      held: target.saved,
      no: 'Failed',
      yes: 'Saved',
      turn: () => emit('mark', { saved: !target.saved }),
    },
  ]
    .filter(({ held }) => held !== undefined)
    .map(({ name, held, no, yes, turn }) => ({
      name,
      turn,
      chosen: held ? yes : no,
      options: [no, yes].map((value) => ({ value, label: value })),
    })),
)
const details = computed(() => {
  const creature = target.missed === undefined ? undefined : creatureOf(campaign.value, target.who.id)
  const touch = creature && statOf(creature, 'touch')
  return [...(touch ? [`touch AC ${touch.value}`] : []), ...target.details].join(' · ')
})
</script>

<template>
  <tr>
    <th scope="row">{{ target.who.name }}</th>
    <td>
      <div class="row hurdles">
        <button
          type="button"
          class="button slim"
          :aria-label="`${target.who.name}: unaffected`"
          :aria-pressed="target.spared ?? false"
          :disabled="target.spared && !spared"
          @click="emit('mark', { spared: !spared })"
        >
          Unaffected
        </button>
        <SegmentedChoice
          v-for="{ name, options, chosen, turn } in hurdles"
          :key="name"
          :label="`${target.who.name}: ${name}`"
          :options="options"
          :chosen="chosen"
          @choose="$event !== chosen && turn()"
        />
      </div>
    </td>
    <td class="small details">
      <span class="soft">{{ details }}</span>
      <span v-for="condition in target.conditions" :key="condition" class="chip harm">{{ condition }}</span>
    </td>
    <td class="figure">
      <strong v-if="target.hp && target.hp.after !== target.hp.before">{{
        signed(target.hp.after - target.hp.before)
      }}</strong>
    </td>
    <td class="figure">
      <template v-if="target.hp">
        <strong :class="{ harm: target.hp.after <= 0 }">{{ figure(target.hp.after) }}</strong>
        <span class="soft"> / {{ target.hp.max }}</span>
      </template>
    </td>
  </tr>
</template>

<style scoped>
th,
td {
  padding-block: 0.15rem;
}

th {
  max-width: 11rem;
  min-width: 8rem;
  overflow-wrap: anywhere;
  width: 8rem;
}

.hurdles {
  flex-wrap: nowrap;
  gap: 0.35rem;
}

.button:disabled {
  opacity: 1;
}

.details {
  width: 40%;
}

.chip {
  margin-left: 0.35rem;
}

.figure {
  text-align: right;
  white-space: nowrap;
}
</style>
