<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import type { Id } from '@shared/base/fields'
import { isRefusal } from '@shared/base/refusal'
import { someOf } from '@shared/base/words'
import { parsePeople } from '@shared/features/quick-entry/parse'
import { targetChances } from '@shared/world/casting/card'
import { likelyTargets } from '@shared/world/casting/likely-targets'
import { targetsOf, type Working } from '@shared/world/casting/working'
import type { Creature } from '@shared/world/creatures/model'
import { peopleOf } from '@shared/world/creatures/people'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { useObjection } from '../../ui/objection'
import { toggled } from '../../ui/options'
import { useDialog } from '../dialogs/dialog'
import TargetTile from './TargetTile.vue'

/** Everyone, with their chances against the spell. They are picked by a click, here or in the order, or by typing as in quick entry. */
const { working, by, as } = defineProps<{ working?: Working; by?: Creature; as?: string }>()
const targets = defineModel<Id[]>({ required: true })
const campaign = useCampaign()
const box = useTemplateRef<HTMLInputElement>('box')
const typed = ref('')
const objection = ref<string>()
watch(typed, () => (objection.value = undefined))
useObjection(
  () => box.value,
  () => objection.value,
)

const screen = useScreen()
const dialog = useDialog()
function toggle(who: Id): void {
  targets.value = toggled(targets.value, who)
}
watchEffect((onCleanup) => {
  if (!dialog.isOnTop()) return
  screen.picking = { picked: targets.value, toggle }
  onCleanup(() => (screen.picking = null))
})

const tiles = computed(() =>
  likelyTargets(campaign.value, by ?? working?.caster, working?.spell).map((one) => ({
    one,
    chances: working ? targetChances(campaign.value, working, one, as).join(', ') : '',
  })),
)
const whom = computed(() => {
  if (targets.value.length > 0) return `On ${someOf(peopleOf(campaign.value, targets.value))}`
  const usual = working ? targetsOf(campaign.value, working.caster, working.spell) : []
  return `On ${usual.length > 0 ? someOf(usual) : 'nobody'}, unless you pick`
})

function takeTyped(): void {
  if (typed.value.trim() === '') return
  const people = parsePeople(campaign.value, typed.value)
  if (isRefusal(people)) objection.value = people.message
  else {
    targets.value = [...new Set([...targets.value, ...people])]
    typed.value = ''
  }
}

/** Enter on a name takes it, and never submits the form. */
function enter(event: KeyboardEvent): void {
  if (typed.value.trim() !== '') event.preventDefault()
  takeTyped()
}
</script>

<template>
  <div class="targets">
    <div class="head">
      <p class="grow" :class="{ harm: objection }">{{ objection ?? whom }}</p>
      <input
        ref="box"
        v-model="typed"
        data-targets
        data-first
        aria-label="Add someone"
        placeholder="A name, “orcs” or “all”…"
        autocomplete="off"
        @keydown.enter="enter"
        @blur="takeTyped"
      />
    </div>
    <!-- The box keeps the focus through a click, or the name in it would be picked and then clicked off. -->
    <div class="tiles" role="group" aria-label="Targets" @mousedown.prevent>
      <TargetTile
        v-for="{ one, chances } in tiles"
        :key="one.id"
        :name="one.name"
        :chances="chances"
        :picked="targets.includes(one.id)"
        @toggle="toggle(one.id)"
      />
    </div>
  </div>
</template>

<style scoped>
.targets {
  display: grid;
  gap: 0.35rem;
}

.head {
  align-items: center;
  display: flex;
  font-weight: 600;
  gap: 0.5rem;
}

.head > input {
  font-weight: 400;
  width: min(13rem, 50%);
}

.tiles {
  display: grid;
  gap: 0.25rem;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  margin: -3px;
  max-height: 11.5rem;
  overflow-y: auto;
  padding: 3px;
}
</style>
