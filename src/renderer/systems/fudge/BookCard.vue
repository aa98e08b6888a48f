<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { spellsLacking } from '@shared/systems/fudge/lacking'
import { FUDGE_WHY } from '@shared/systems/fudge/explanations'
import type { Mage } from '@shared/systems/fudge/model'
import { bookOf, type Scribed } from '@shared/systems/fudge/study'
import { whenFrom } from '@shared/world/clock/dates'
import NamePicker from '../../features/names/NamePicker.vue'
import { useSheet } from '../../features/sheet/editing'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import ScribePicker from './ScribePicker.vue'
import StudyButton from './StudyButton.vue'

const { mage } = defineProps<{ mage: Mage }>()
const campaign = useCampaign()
const acts = useActs()
const { remove } = useSheet()

const book = computed(() => bookOf(campaign.value, mage))

function studyWords({ level, until, study }: Scribed): string {
  if (until === null) return level === undefined ? 'no level yet' : 'never lapses'
  return study === 'lapsed' ? 'lapsed: ritual only' : `until ${whenFrom(campaign.value, until)}`
}
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h3 class="grow">The book</h3>
      <StudyButton :mage="mage" class="slim" />
    </div>
    <ul v-if="book.length > 0" aria-label="The book">
      <li v-for="spell in book" :key="spell.name" class="row">
        <span class="grow clip"
          >{{ spell.name }} <span class="soft">{{ spell.level }}</span></span
        >
        <span class="small" :class="spell.study === 'fresh' ? 'soft' : 'harm'">{{ studyWords(spell) }}</span>
        <button
          class="button slim quiet"
          :disabled="spell.until === null"
          :aria-label="`Study ${spell.name}`"
          @click="acts.give({ type: 'study', who: mage.id, spell: spell.name, then: true })"
        >
          Study
        </button>
        <button
          class="button slim quiet"
          :aria-label="`Remove ${spell.name}`"
          @click="remove('spells', spell.name)"
        >
          <X />
        </button>
      </li>
    </ul>
    <NamePicker
      label="Buy a starting spell"
      :names="spellsLacking(campaign, mage)"
      @pick="acts.give({ type: 'buySpell', who: mage.id, spell: $event })"
    />
    <ScribePicker :mage="mage" />
    <p class="soft small">{{ FUDGE_WHY.newSpells }}</p>
  </section>
</template>
