<script setup lang="ts">
import { computed, ref } from 'vue'
import { makeDuration } from '@shared/base/duration'
import { explainResuming, MANA_WHY } from '@shared/systems/mana/explanations'
import { roomIn } from '@shared/systems/mana/items'
import type { Gem, ManaCharacter } from '@shared/systems/mana/model'
import { pointsThatFit, sittingObjections, sittingSeconds } from '@shared/systems/mana/sitting'
import { tooLongWords } from '@shared/systems/mana/sitting-questions'
import { whenFrom } from '@shared/world/clock/dates'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'

const { maker, gem } = defineProps<{ maker: ManaCharacter; gem: Gem }>()
const campaign = useCampaign()
const dialog = useDialog()
const room = roomIn(campaign.value.rules.mana, gem)
const fit = pointsThatFit(campaign.value.rules.mana)
const points = ref<number | undefined>(Math.min(room, Math.max(1, fit)))
const roll = ref<number>()
const seconds = computed(() =>
  sittingSeconds(campaign.value.rules.mana, Math.max(1, Math.min(room, points.value ?? room))),
)

function start(): void {
  dialog.submit({ type: 'store', who: maker.id, item: gem.id, points: points.value, roll: roll.value })
}
</script>

<template>
  <FormDialog
    :title="`${maker.name} stores mana in ${gem.name}`"
    :submit="gem.broken ? 'Try to resume' : 'Begin'"
    @submit="start"
  >
    <div class="row">
      <NumberField v-model="points" label="Points" data-first />
      <NumberField v-if="gem.broken" v-model="roll" label="The d20" placeholder="roll it" />
    </div>
    <p v-if="gem.broken">
      {{ explainResuming(maker) }}
    </p>
    <p v-if="room > fit" :class="{ harm: (points ?? room) > fit }">
      {{ tooLongWords(campaign.rules.mana, fit) }}, though {{ gem.name }} has room for {{ room }}. Trying for
      more breaks the sitting there.
    </p>
    <p>
      The sitting takes {{ makeDuration(seconds) }}, until {{ whenFrom(campaign, campaign.clock + seconds) }}.
      {{ MANA_WHY.sitting }}
    </p>
    <p v-for="{ message } in sittingObjections(campaign, maker, gem)" :key="message" class="harm">
      {{ message }}
    </p>
  </FormDialog>
</template>
