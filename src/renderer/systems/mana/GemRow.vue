<script setup lang="ts">
import { Gem as GemIcon } from '@lucide/vue'
import { computed } from 'vue'
import { gemCapacity, roomIn } from '@shared/systems/mana/items'
import { manaCharacters, type Gem } from '@shared/systems/mana/model'
import { taskEnd } from '@shared/world/activity/tasks'
import { whenFrom } from '@shared/world/clock/dates'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { itemWords } from './facts'
import StoreDialog from './StoreDialog.vue'

const { item } = defineProps<{ item: Gem }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()

const holder = computed(() => manaCharacters(campaign.value).find(({ id }) => id === item.holder))
const sitting = computed(() => {
  const task = holder.value?.task
  if (!holder.value || task?.work.kind !== 'store' || task.work.gem !== item.id) return undefined
  return { ...task, ends: whenFrom(campaign.value, taskEnd(campaign.value, holder.value) ?? 0) }
})
</script>

<template>
  <GemIcon class="gem" />
  <div class="grow">
    <strong>{{ item.name }}</strong>
    {{ item.stored }} / {{ gemCapacity(item) }}
    <p class="soft small">{{ itemWords(campaign, item) }}</p>
    <p v-if="sitting" class="row small">
      <progress :value="sitting.done" :max="sitting.seconds" aria-label="The sitting" /> Storing until
      {{ sitting.ends }}
    </p>
  </div>
  <template v-if="holder">
    <button v-if="sitting" class="button slim" @click="acts.give({ type: 'stopTask', who: [holder.id] })">
      Break off
    </button>
    <button
      v-else-if="roomIn(campaign.rules.mana, item) > 0"
      class="button slim"
      @click="screen.open(StoreDialog, { maker: holder, gem: item })"
    >
      {{ item.broken ? 'Resume' : 'Store' }}
    </button>
    <button
      v-if="item.stored > 0"
      class="button slim"
      @click="acts.give({ type: 'draw', who: holder.id, item: item.id })"
    >
      Draw
    </button>
  </template>
</template>

<style scoped>
.gem {
  color: var(--magic);
}

progress {
  accent-color: var(--magic);
}
</style>
