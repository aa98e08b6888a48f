<script setup lang="ts">
import { ClipboardPaste, Plus } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { range } from '@shared/base/range'
import { capitalised, count } from '@shared/base/words'
import { allMonsters, findMonster } from '@shared/world/bestiary/bestiary'
import { fits, type Wanted } from '@shared/world/bestiary/search'
import { CREATURE_TYPES } from '@shared/world/creatures/defences'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { ANY } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useNameSearch } from '../names/name-search'
import MonsterDialog from './MonsterDialog.vue'
import MonsterList from './MonsterList.vue'
import MonsterPage from './MonsterPage.vue'
import PasteDialog from './PasteDialog.vue'

const TYPES = [ANY, ...CREATURE_TYPES.toSorted().map((value) => ({ value, label: capitalised(value) }))]
const RATINGS = [
  ANY,
  ...[4, 3, 2].map((share) => ({ value: 1 / share, label: `1/${share}` })),
  ...range(1, 30).map((value) => ({ value, label: String(value) })),
]

const campaign = useCampaign()
const screen = useScreen()
const list = useTemplateRef('list')
const typed = ref('')
const wanted = ref<Wanted>({})
const picked = ref<string>()

// By itself, so that an act which leaves the creatures alone does not index them again.
const monsters = computed(() => campaign.value.monsters)
const found = useNameSearch(
  () => allMonsters({ monsters: monsters.value }).sort((a, b) => a.name.localeCompare(b.name)),
  typed,
)
const matching = computed(() => found.value.filter((monster) => fits(monster, wanted.value)))
const chosen = computed(() => matching.value.find(({ name }) => name === picked.value) ?? matching.value[0])
watch(typed, () => (picked.value = undefined), { flush: 'sync' })

/** What has just been kept is shown, even if the search would hide it. */
function onKept(name: string): void {
  const kept = findMonster(campaign.value, name)
  if (kept && !matching.value.includes(kept)) {
    typed.value = ''
    wanted.value = {}
  }
  picked.value = kept?.name ?? name
}
</script>

<template>
  <section class="bestiary" aria-label="Bestiary">
    <div class="row bottom">
      <label class="field grow find"
        ><span>Find a creature</span
        ><input v-model="typed" type="search" data-search @keydown="list?.move($event)"
      /></label>
      <SelectField v-model="wanted.type" label="Type" :options="TYPES" />
      <SelectField v-model="wanted.lowest" label="CR from" :options="RATINGS" />
      <SelectField v-model="wanted.highest" label="CR to" :options="RATINGS" />
      <button class="button" @click="screen.open(MonsterDialog, { draft: { name: typed }, onKept })">
        <Plus /> New creature
      </button>
      <button class="button" @click="screen.open(PasteDialog, { onKept })">
        <ClipboardPaste /> Paste a stat block
      </button>
    </div>
    <div v-if="chosen" class="spread">
      <MonsterList ref="list" :monsters="matching" :chosen="chosen" @choose="picked = $event" />
      <MonsterPage :monster="chosen" @kept="onKept" />
    </div>
    <p v-else class="empty">No creature matches. “New creature” adds one of your own.</p>
    <p class="soft small">
      <span role="status">{{ count(matching.length, 'creature') }}.</span> All but your own are from the 3.5
      System Reference Document, under the Open Game License 1.0a.
    </p>
  </section>
</template>

<style scoped>
.bestiary {
  display: grid;
  gap: 0.6rem;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  min-height: 100%;
}

.find {
  flex-basis: 9rem;
}

.spread {
  display: grid;
  gap: 0.75rem;
  grid-template: minmax(24rem, 1fr) / minmax(0, 1fr) minmax(0, 2fr);
}

@container (width < 36rem) {
  .spread {
    grid-template: 12rem 28rem / minmax(0, 1fr);
  }
}
</style>
