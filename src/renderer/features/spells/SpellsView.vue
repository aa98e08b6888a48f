<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { count } from '@shared/base/words'
import { SYSTEMS, systemsInPlay } from '@shared/engine/systems'
import { levelWords } from '@shared/features/previews/spell-card'
import { allSpells, spellKey, unlevelledSpells } from '@shared/world/spells/catalogue'
import { SCHOOLS, SPELL_LEVELS, SPELL_LISTS, type Spell, type SpellList } from '@shared/world/spells/model'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { ANY, optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useFaces } from '../faces/face'
import { useNameSearch } from '../names/name-search'
import { useSpellTerms } from './spell-terms'
import SpellCardDialog from './SpellCardDialog.vue'
import SpellDialog from './SpellDialog.vue'

const PAGE = 80
const LEVELS = SPELL_LEVELS.map((value) => ({ value, label: String(value) }))

const campaign = useCampaign()
const faces = useFaces()
const screen = useScreen()
const typed = ref('')
const terms = useSpellTerms()
const onlyList = computed(() => terms.value.onlyList)
const chosenList = ref<SpellList>()
const list = computed(() => onlyList.value ?? chosenList.value)
const level = ref<number>()
const school = ref<Spell['school']>()
const columns = computed(() =>
  systemsInPlay(campaign.value).flatMap((system) => faces[system].spellColumn ?? []),
)
/** By the title of a system's column, what its cell must say. */
const wanted = reactive<Record<string, string | undefined>>({})
const most = ref(PAGE)
watch([typed, list, level, school, wanted], () => (most.value = PAGE))

const found = useNameSearch(
  () => allSpells(campaign.value).sort((a, b) => a.name.localeCompare(b.name)),
  typed,
)

const isHouse = ({ name }: Spell): boolean => spellKey(name) in campaign.value.spells

function fitsListAndLevel(spell: Spell): boolean {
  if (!list.value) return level.value === undefined || Object.values(spell.levels).includes(level.value)
  const listed = spell.levels[list.value]
  if (level.value !== undefined) return listed === level.value
  // A table with one list has nowhere else to find its own spells.
  return listed !== undefined || (onlyList.value !== undefined && isHouse(spell))
}

const fitsSchool = (spell: Spell): boolean => !school.value || spell.school === school.value
const fitsColumns = (spell: Spell): boolean =>
  columns.value.every(({ title, cell }) => !wanted[title] || cell(campaign.value, spell) === wanted[title])
const matching = computed(() =>
  found.value.filter((spell) => fitsSchool(spell) && fitsColumns(spell) && fitsListAndLevel(spell)),
)
const unknown = computed(() => unlevelledSpells(campaign.value, SYSTEMS))
</script>

<template>
  <div class="stack">
    <h2 class="unseen">Spells</h2>
    <div class="row bottom">
      <label class="field grow"
        ><span>Find a spell</span><input v-model="typed" type="search" data-search
      /></label>
      <SelectField
        v-if="!onlyList"
        v-model="chosenList"
        label="List"
        :options="[ANY, ...optionsOf(SPELL_LISTS)]"
      />
      <SelectField v-model="level" label="Level" :options="[ANY, ...LEVELS]" />
      <SelectField v-model="school" label="School" :options="[ANY, ...optionsOf(SCHOOLS)]" />
      <SelectField
        v-for="{ title, choices } in columns"
        :key="title"
        v-model="wanted[title]"
        :label="title"
        :options="[ANY, ...optionsOf(choices(campaign))]"
      />
      <button class="button" @click="screen.open(SpellDialog, { name: typed })"><Plus /> New spell</button>
    </div>
    <p v-if="unknown.length > 0" class="card row">
      In a spellbook, but with no level yet:
      <button
        v-for="name in unknown"
        :key="name"
        class="button slim"
        @click="screen.open(SpellDialog, { name, inBook: true })"
      >
        {{ name }}
      </button>
    </p>
    <template v-if="matching.length > 0">
      <div v-for="{ title, editor, note } in columns" :key="title" class="row">
        <component :is="editor" :spells="matching" />
        <span class="soft small">{{ note }}</span>
      </div>
    </template>
    <table v-if="matching.length > 0">
      <thead>
        <tr>
          <th>Spell</th>
          <th>School</th>
          <th>{{ onlyList ? 'Level' : 'Levels' }}</th>
          <th>Duration</th>
          <th>Save</th>
          <th v-for="{ title } in columns" :key="title">{{ title }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="spell in matching.slice(0, most)" :key="spell.name">
          <th scope="row">
            <button class="spell" @click="screen.open(SpellCardDialog, { name: spell.name })">
              {{ spell.name }}
            </button>
            <span v-if="isHouse(spell)" class="chip soft">house</span>
          </th>
          <td class="soft">{{ spell.school }}</td>
          <td class="small">{{ onlyList ? spell.levels[onlyList] : levelWords(spell) }}</td>
          <td class="soft">{{ spell.duration }}</td>
          <td class="soft">{{ onlyList ? spell.save && 'Yes' : spell.save }}</td>
          <td v-for="{ title, cell, editor } in columns" :key="title">
            <component :is="editor" :spells="[spell]" :label="cell(campaign, spell)" />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="empty">No spell matches. “New spell” adds one of your own.</p>
    <div class="row soft small">
      {{ count(matching.length, 'spell') }}. The facts are from the 3.5 System Reference Document, under the
      Open Game License 1.0a.
      <button v-if="matching.length > most" class="button slim" @click="most = Infinity">Show all</button>
    </div>
  </div>
</template>

<style scoped>
.spell {
  font-weight: 600;
  margin-right: 0.4rem;
  min-height: 1.5rem;
  overflow-wrap: anywhere;
}

.spell:hover {
  color: var(--gold);
}

th,
td {
  padding-block: 0.15rem;
}
</style>
