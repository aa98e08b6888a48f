<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { typedFoeEdit } from '@shared/engine/sheets/typed'
import { FOE_HEADERS, type FoeFigures } from '@shared/world/fights/foe-commands'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import DialogFrame from '../dialogs/DialogFrame.vue'
import DefencesRead from '../figures/DefencesRead.vue'
import FigureBox from '../figures/FigureBox.vue'
import { figureInForce } from '../figures/figures'
import StatFields from '../figures/StatFields.vue'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const acts = useActs()
const foe = computed(() => campaign.value.foes[who])

async function save(field: keyof FoeFigures, text: string): Promise<void> {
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
      <StatFields v-slot="{ field, long }">
        <FigureBox
          :field="field"
          :label="FOE_HEADERS[field]"
          :value="String(foe[field] ?? '')"
          :save="(text) => save(field, text)"
          :in-force="figureInForce(campaign, foe, field)"
          :long="long"
        />
      </StatFields>
      <DefencesRead :text="foe.defences" />
    </template>
  </DialogFrame>
</template>
