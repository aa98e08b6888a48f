<script setup lang="ts">
import { capitalised } from '@shared/base/words'
import { MANA_WHY } from '@shared/systems/mana/explanations'
import { AUTHORS_MANA_RULES } from '@shared/systems/mana/house-rules'
import { ACTIVITIES, type Activity } from '@shared/world/activity/model'
import { useDraft } from '../../features/rules/draft'
import NumberField from '../../ui/NumberField.vue'

const ROWS = [
  { key: 'dcs', label: 'DC' },
  { key: 'costs', label: 'Mana' },
] as const

const draft = useDraft()

function setLevel(key: 'dcs' | 'costs', level: number, figure = NaN): void {
  draft.change({ mana: { [key]: draft.rules.mana[key].with(level, figure) } })
}

function setRate(activity: Activity, rate = NaN): void {
  draft.change({ mana: { rates: { ...draft.rules.mana.rates, [activity]: rate } } })
}

function takeAuthors(): void {
  const { dcs, costs, rates } = AUTHORS_MANA_RULES
  draft.change({ mana: { dcs, costs, rates } })
}

/** A blank is kept in the draft, which then says what is missing. */
const shown = (figure: number): number | undefined => (Number.isFinite(figure) ? figure : undefined)
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h3 class="grow">DCs, costs and rates, with the author’s figure under each</h3>
      <button class="button slim" @click="takeAuthors">Use the author’s</button>
    </div>
    <table>
      <thead>
        <tr>
          <th>Level</th>
          <th v-for="(_, level) in AUTHORS_MANA_RULES.dcs" :key="level">{{ level }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ key, label } in ROWS" :key="key">
          <th scope="row">{{ label }}</th>
          <td v-for="(value, level) in draft.rules.mana[key]" :key="level">
            <NumberField
              bare
              :model-value="shown(value)"
              :label="`${label} at level ${level}`"
              @settle="setLevel(key, level, $event)"
            />
            <span class="soft small">{{ AUTHORS_MANA_RULES[key][level] }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <div class="row">
      <div v-for="activity in ACTIVITIES" :key="activity">
        <NumberField
          :model-value="shown(draft.rules.mana.rates[activity])"
          :label="`${capitalised(activity)}, an hour`"
          @settle="setRate(activity, $event)"
        />
        <span class="soft small">{{ AUTHORS_MANA_RULES.rates[activity] }}</span>
      </div>
      <p class="soft small grow">{{ MANA_WHY.pastTheTable }}</p>
    </div>
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
  width: 100%;
}

td,
th {
  padding-inline: 0.2rem;
}

label + span,
thead th + th {
  padding-left: 0.6rem;
}
</style>
