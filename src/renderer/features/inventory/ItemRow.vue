<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import type { Item } from '@shared/engine/campaign'
import { possibleHolders } from '@shared/engine/holders'
import { SYSTEMS } from '@shared/engine/systems'
import { kindOf } from '@shared/world/items/items'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import DropMenu from '../../ui/DropMenu.vue'
import type { MenuItem } from '../../ui/menu'
import { useFaces } from '../faces/face'
import { itemFaceOf } from './item-faces'

const { item } = defineProps<{ item: Item }>()
const campaign = useCampaign()
const faces = useFaces()
const acts = useActs()
const screen = useScreen()
const face = computed(() => itemFaceOf(faces, item.kind))

const takers = computed(() =>
  [...possibleHolders(campaign.value, item.kind), { id: null, name: 'The stash' }]
    .filter(({ id }) => id !== item.holder)
    .map(({ id, name }) => ({
      label: name,
      choose: () => acts.give({ type: 'giveItem', item: item.id, to: id }),
    })),
)

const more = computed((): MenuItem[] => {
  const dialog = face.value?.dialog
  const remove = { label: 'Remove', choose: () => acts.give({ type: 'removeItem', item: item.id }) }
  if (!dialog) return [remove]
  return [
    { label: 'Rename or edit…', choose: () => screen.open(dialog, { holder: item.holder, item }) },
    remove,
  ]
})
</script>

<template>
  <li class="row" :aria-label="item.name">
    <component :is="face.row" v-if="face" :item="item" />
    <strong v-else class="grow">{{ kindOf(SYSTEMS, item).words(item) }}</strong>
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

li > :deep(.grow) {
  flex-basis: 14rem;
}
</style>
