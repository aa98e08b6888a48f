<script setup lang="ts">
import { CircleDot, Ellipsis, Gem } from '@lucide/vue'
import { computed } from 'vue'
import type { Item } from '@shared/engine/campaign'
import { gemCapacity, roomIn } from '@shared/systems/mana/items'
import { manaCharacters } from '@shared/systems/mana/model'
import { taskEnd } from '@shared/world/activity/tasks'
import { whenFrom } from '@shared/world/clock/dates'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { itemWords, useMarks } from '../../systems/mana/facts'
import ItemDialog from '../../systems/mana/ItemDialog.vue'
import StoreDialog from '../../systems/mana/StoreDialog.vue'
import DropMenu from '../../ui/DropMenu.vue'

const { item } = defineProps<{ item: Item }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()

const holder = computed(() => manaCharacters(campaign.value).find(({ id }) => id === item.holder))
const sitting = computed(() => {
  const task = holder.value?.task
  if (!holder.value || task?.work.kind !== 'store' || task.work.gem !== item.id) return undefined
  return { ...task, ends: whenFrom(campaign.value, taskEnd(campaign.value, holder.value) ?? 0) }
})
const takers = computed(() =>
  [...manaCharacters(campaign.value), { id: null, name: 'The stash' }]
    .filter(({ id }) => id !== item.holder)
    .map(({ id, name }) => ({
      label: name,
      choose: () => acts.give({ type: 'giveItem', item: item.id, to: id }),
    })),
)
const more = computed(() => [
  {
    label: 'Rename or edit…',
    choose: () => screen.open(ItemDialog, { kind: item.kind, holder: item.holder, item }),
  },
  { label: 'Remove', choose: () => void acts.give({ type: 'removeItem', item: item.id }) },
])
</script>

<template>
  <li class="row" :aria-label="item.name">
    <component :is="item.kind === 'gem' ? Gem : CircleDot" :class="item.kind" />
    <div class="grow">
      <strong>{{ item.name }}</strong>
      {{ item.kind === 'gem' ? `${item.stored} / ${gemCapacity(item)}` : useMarks(item) }}
      <p class="soft small">{{ itemWords(campaign, item) }}</p>
      <p v-if="sitting" class="row small">
        <progress :value="sitting.done" :max="sitting.seconds" aria-label="The sitting" /> Storing until
        {{ sitting.ends }}
      </p>
    </div>
    <template v-if="holder && item.kind === 'gem'">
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
    <DropMenu class="slim" :label="`Hand over ${item.name}`" :items="takers">Hand over</DropMenu>
    <DropMenu class="slim" :label="`More for ${item.name}`" :items="more"><Ellipsis /></DropMenu>
  </li>
</template>

<style scoped>
li {
  border-top: 1px solid var(--line);
  margin-top: 0.35rem;
  padding-top: 0.35rem;
}

.grow {
  flex-basis: 14rem;
}

.gem {
  color: var(--mana);
}

.adder {
  color: var(--gold);
}

progress {
  accent-color: var(--mana);
}
</style>
