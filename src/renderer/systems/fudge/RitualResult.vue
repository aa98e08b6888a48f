<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { Amount } from '@shared/base/dice-sum'
import type { Id } from '@shared/base/fields'
import { leadingOutcome, whatOf } from '@shared/world/casting/amounts'
import { peopleOf } from '@shared/world/creatures/people'
import { rulesOf, saveOf } from '@shared/world/spells/facts'
import type { Spell } from '@shared/world/spells/model'
import { chosenOutcomes } from '@shared/world/spells/outcomes'
import type { Aim } from '../../features/casting/aim'
import { useCampaign } from '../../state/connection'
import AmountField from '../../ui/AmountField.vue'
import { toggled } from '../../ui/options'

/** A ritual lands when its time is up, with no result to review, so the GM says beforehand how it goes. */
const { spell, aim } = defineProps<{ spell: Spell; aim: Aim; degree: string }>()
const said = defineModel<{ called?: Amount; saved?: Id[] }>({ required: true })
const campaign = useCampaign()
const called = ref<Amount>()
const marked = ref<Id[]>([])

const owed = computed(() => leadingOutcome(chosenOutcomes(rulesOf(spell), aim.as)))
const victims = computed(() => (saveOf(spell) ? peopleOf(campaign.value, aim.on ?? []) : []))

watchEffect(() => {
  const saved = victims.value.map(({ id }) => id).filter((id) => marked.value.includes(id))
  said.value = { called: owed.value && called.value, saved: saved.length > 0 ? saved : undefined }
})
</script>

<template>
  <AmountField v-if="owed" v-model="called" label="Amount" :placeholder="whatOf(owed)" />
  <div v-if="victims.length > 0" class="row grow" role="group" aria-label="Who saves">
    <span class="soft small">Who saves</span>
    <button
      v-for="{ id, name } in victims"
      :key="id"
      type="button"
      class="button slim"
      :aria-pressed="marked.includes(id)"
      @click="marked = toggled(marked, id)"
    >
      {{ name }}
    </button>
    <span class="small" aria-live="polite">{{ degree }}</span>
  </div>
</template>
