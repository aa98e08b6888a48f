<script setup lang="ts">
import { computed, ref } from 'vue'
import { makeDuration } from '@shared/base/duration'
import { explainResuming, MANA_WHY } from '@shared/systems/mana/explanations'
import { roomIn } from '@shared/systems/mana/items'
import type { Gem, ManaCharacter } from '@shared/systems/mana/model'
import { gemObjections, pointsThatFit, sittingObjections, sittingSeconds } from '@shared/systems/mana/sitting'
import { tooLongWords } from '@shared/systems/mana/sitting-questions'
import { promisedTo } from '@shared/systems/mana/storing'
import { mustWait } from '@shared/world/activity/queue'
import { whenFrom } from '@shared/world/clock/dates'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'

const { maker, gem } = defineProps<{ maker: ManaCharacter; gem: Gem }>()
const campaign = useCampaign()
const dialog = useDialog()
const rules = campaign.value.rules.mana
const waits = mustWait(campaign.value, maker)
const room = Math.max(1, roomIn(rules, gem) - promisedTo(maker, gem.id))
const fit = pointsThatFit(rules)
const points = ref<number | undefined>(Math.min(room, Math.max(1, fit)))
const roll = ref<number>()
const several = ref(false)
const wanted = computed(() => Math.max(1, Math.min(room, points.value ?? room)))
const sittings = computed(() => (several.value ? Math.ceil(wanted.value / fit) : 1))
const seconds = computed(() => sittingSeconds(rules, wanted.value))
const objections = computed(() => (waits ? gemObjections : sittingObjections)(campaign.value, maker, gem))

function offerSeveral(): void {
  if (several.value && wanted.value <= fit) points.value = room
}

function start(): void {
  const asked = { who: maker.id, item: gem.id, points: points.value, roll: roll.value }
  // What is queued cannot be asked about, so one long sitting has to be said to be meant.
  const overlong = waits && !several.value
  dialog.submit({ type: 'store', ...asked, then: waits, sittings: several.value, overlong })
}
</script>

<template>
  <FormDialog
    :title="`${maker.name} stores mana in ${gem.name}`"
    :submit="waits ? 'Queue it' : gem.broken ? 'Try to resume' : 'Begin'"
    @submit="start"
  >
    <div class="row">
      <NumberField v-model="points" label="Points" data-first />
      <NumberField v-if="gem.broken" v-model="roll" label="The d20" placeholder="roll it" />
    </div>
    <label v-if="room > fit && fit > 0" class="tick">
      <input v-model="several" type="checkbox" @change="offerSeveral" /> In several sittings, with sleep
      between
    </label>
    <p v-if="gem.broken">
      {{ explainResuming(maker) }}
    </p>
    <p v-if="room > fit && !several" :class="{ harm: wanted > fit }">
      {{ tooLongWords(rules, fit) }}, though {{ gem.name }} has room for {{ room }}. Trying for more breaks
      the sitting there.
    </p>
    <p>
      <template v-if="sittings > 1"
        >It takes {{ sittings }} sittings, of up to {{ fit }} points each.</template
      >
      <template v-else-if="waits">The sitting takes {{ makeDuration(seconds) }}.</template>
      <template v-else
        >The sitting takes {{ makeDuration(seconds) }}, until
        {{ whenFrom(campaign, campaign.clock + seconds) }}.</template
      >
      {{ MANA_WHY.sitting }}
    </p>
    <p v-for="{ message } in objections" :key="message" class="harm">
      {{ message }}
    </p>
  </FormDialog>
</template>
