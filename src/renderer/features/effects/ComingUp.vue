<script setup lang="ts">
import { AlarmClockPlus, ChevronDown, ChevronUp, Flame } from '@lucide/vue'
import { computed, ref } from 'vue'
import { roughDuration } from '@shared/base/duration'
import { makeTime } from '@shared/base/time-of-day'
import { MINUTE } from '@shared/base/units'
import type { Campaign } from '@shared/engine/campaign'
import { comingUp } from '@shared/features/previews/coming-up'
import { dayIndex, nameOfDay } from '@shared/world/clock/dates'
import { effectTitle, withoutSlain } from '@shared/world/effects/bearers'
import { useCampaignBetweenTurns } from '../../state/connection'
import GrowingRows from '../../ui/GrowingRows.vue'
import { steadyList } from '../../ui/steady'
import ActionButton from '../actions/ActionButton.vue'
import ComingRow from './ComingRow.vue'
import { doesWords } from './effect-words'

const MOST_SHOWN = 50
const ENDLESS = 'until dismissed'
/** More effects with no end than this are folded away, as they are not coming up. */
const MOST_ENDLESS = 2

/** Rounds and minutes for what is near, the time for today and tomorrow, else the date. */
function whenWords({ clock, calendar }: Campaign, at: number): string {
  if (at - clock <= 10 * MINUTE) return at === clock ? 'this round' : roughDuration(at - clock)
  const time = makeTime(Math.ceil(at / MINUTE) * MINUTE)
  const days = dayIndex(at) - dayIndex(clock)
  return days === 0 ? time : days === 1 ? `${time} tomorrow` : nameOfDay(calendar, dayIndex(at)).short
}

const campaign = useCampaignBetweenTurns()
const items = steadyList(() => {
  const { effects } = campaign.value
  const due = comingUp(campaign.value).slice(0, MOST_SHOWN)
  return [
    ...due.map((item) => ({
      ...item,
      when: whenWords(campaign.value, item.at),
      isEffect: (item.about ?? '') in effects,
      does: doesWords(effects[item.about ?? '']),
    })),
    ...Object.values(effects).flatMap((whole) => {
      const effect = withoutSlain(campaign.value, whole)
      if (!effect) return []
      const title = effectTitle(campaign.value, effect)
      const item = { about: effect.id, isEffect: true, does: doesWords(effect) }
      if (effect.endsAt === null) return { ...item, label: title, when: ENDLESS }
      if (effect.paused === null) return []
      return { ...item, label: `${title}, ${roughDuration(effect.paused)} left`, when: 'paused' }
    }),
  ]
})
const endless = computed(() => items.value.filter(({ when }) => when === ENDLESS).length)
const unfolded = ref(false)
const rows = computed(() =>
  unfolded.value || endless.value <= MOST_ENDLESS
    ? items.value
    : items.value.filter(({ when }) => when !== ENDLESS),
)
</script>

<template>
  <div class="row head">
    <h2 class="eyebrow grow">Coming up</h2>
    <ActionButton action="addEffect" class="quiet slim"><Flame /> Effect</ActionButton>
    <ActionButton action="addAlarm" class="quiet slim"><AlarmClockPlus /> Alarm</ActionButton>
  </div>
  <ul v-if="items.length > 0" aria-label="Coming up">
    <GrowingRows v-slot="{ drawn }" :rows="rows"
      ><ComingRow v-for="item in drawn" :key="item.about ?? item.label" :item="item"
    /></GrowingRows>
    <li v-if="endless > MOST_ENDLESS">
      <button class="button quiet slim" :aria-expanded="unfolded" @click="unfolded = !unfolded">
        <component :is="unfolded ? ChevronUp : ChevronDown" /> {{ endless }} effects {{ ENDLESS }}
      </button>
    </li>
  </ul>
  <p v-else class="soft small">Nothing is due. Spells, torches and alarms show here.</p>
</template>

<style scoped>
.head {
  gap: 0;
  padding: 0.5rem 0.4rem 0.2rem 0.85rem;
}

ul {
  flex: none;
  max-height: max(6rem, 22vh);
  overflow-y: auto;
  padding: 0 0.4rem;
}

p {
  padding: 0 0.85rem;
}
</style>
