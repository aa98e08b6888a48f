<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { typedFoeEdit } from '@shared/engine/sheets/typed'
import { ABILITIES } from '@shared/world/creatures/abilities'
import { SAVES } from '@shared/world/creatures/modifiers'
import { FOE_HEADERS, type FoeFigures } from '@shared/world/fights/foe-commands'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import DialogFrame from '../dialogs/DialogFrame.vue'
import FigureBox from '../figures/FigureBox.vue'
import { ARMOUR_CLASSES, figureInForce } from '../figures/figures'

type Field = keyof FoeFigures

const FIGURES: Field[] = [
  ...ARMOUR_CLASSES,
  ...SAVES,
  ...ABILITIES,
  'maxHp',
  'hitDice',
  'initiative',
  'sr',
  'failure',
  'cr',
]
const SENTENCES: Field[] = ['kind', 'speed', 'attack', 'fullAttack', 'specialAttacks', 'defences', 'notes']

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const acts = useActs()
const foe = computed(() => campaign.value.foes[who])

async function save(field: Field, text: string): Promise<void> {
  const edit = acts.accepted(typedFoeEdit([who], field, text))
  if (edit) await acts.give(edit)
}
</script>

<template>
  <DialogFrame :title="foe ? `${foe.name}’s figures` : 'Gone from the fight'" :width="46">
    <template v-if="foe">
      <p class="soft small">
        As when unhurt, with nothing on it. A blank is unknown. Each is saved as you leave its box.
      </p>
      <div
        v-for="(fields, index) in [FIGURES, SENTENCES]"
        :key="index"
        class="fields"
        :class="{ sentences: fields === SENTENCES }"
      >
        <FigureBox
          v-for="field in fields"
          :key="field"
          :field="field"
          :label="FOE_HEADERS[field]"
          :value="String(foe[field] ?? '')"
          :save="(text) => save(field, text)"
          :in-force="figureInForce(campaign, foe, field)"
          :long="fields === SENTENCES"
        />
      </div>
    </template>
  </DialogFrame>
</template>

<style scoped>
.sentences {
  grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
}
</style>
