<script setup lang="ts">
import { Moon, Sun, Sunrise, Sunset } from '@lucide/vue'
import { computed } from 'vue'
import { exactTime, partOfDay } from '@shared/base/time-of-day'
import { dayIndex, nameOfDay } from '@shared/world/clock/dates'
import { useCampaignBetweenTurns } from '../../state/connection'

const SKY = { night: Moon, dawn: Sunrise, morning: Sun, afternoon: Sun, dusk: Sunset, evening: Moon }
const campaign = useCampaignBetweenTurns()
const today = computed(() => nameOfDay(campaign.value.calendar, dayIndex(campaign.value.clock)))
</script>

<template>
  <div class="face" role="timer" aria-label="Game clock">
    <span class="display time">{{ exactTime(campaign.clock) }}</span>
    <span class="date">
      <strong class="clip">{{ today.full }}</strong>
      <span class="soft small sky"
        ><component :is="SKY[partOfDay(campaign.clock)]" /> {{ today.weekday }}
        {{ partOfDay(campaign.clock) }}</span
      >
    </span>
  </div>
</template>

<style scoped>
.face {
  align-items: center;
  display: flex;
  gap: 0.8rem;
  margin-right: 0.5rem;
}

.time {
  color: var(--gold);
  font-size: 2.3rem;
  font-weight: 500;
}

.date {
  display: grid;
  line-height: 1.25;
  max-width: 11.5rem;
  min-width: 5.5rem;
}

.sky {
  align-items: center;
  display: flex;
  gap: 0.3rem;
}
</style>
