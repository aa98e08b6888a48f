<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { NEW_CLASS, type CasterClass } from '@shared/systems/mana/house-rules'
import { metamagicFeats, withFeat } from '@shared/systems/mana/metamagic'
import { redrafted } from '@shared/systems/mana/rule-changes'
import { ABILITY_NAMES } from '@shared/world/creatures/abilities'
import { useDraft } from '../../features/rules/draft'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import ChipList from '../../ui/ChipList.vue'
import NumberField from '../../ui/NumberField.vue'
import ClassDialog from './ClassDialog.vue'
import LevelTable from './LevelTable.vue'

const campaign = useCampaign()
const acts = useActs()
const draft = useDraft()
const screen = useScreen()
const rules = computed(() => draft.rules.mana)
const feats = computed(() => metamagicFeats(rules.value))
const featName = ref('')
const featLevels = ref<number | undefined>(1)
const featWords = ({ name, levels }: { name: string; levels: number }): string => `${name} +${levels}`

function editClass(index: number): void {
  const start = rules.value.classes[index] ?? NEW_CLASS
  function keep(edited: CasterClass): void {
    const drafted = redrafted(campaign.value.rules.mana, start, edited)
    draft.change({ mana: { classes: rules.value.classes.toSpliced(index, 1, drafted) } })
  }
  screen.open(ClassDialog, { start, keep })
}

function putFeat(): void {
  const metamagic = acts.accepted(
    withFeat(rules.value, { name: featName.value, levels: featLevels.value ?? NaN }),
  )
  if (!metamagic) return
  draft.change({ mana: { metamagic } })
  featName.value = ''
}
</script>

<template>
  <LevelTable />
  <div class="masonry">
    <section class="card stack">
      <div class="row">
        <h3 class="grow">Classes with mana</h3>
        <button class="button slim" @click="editClass(rules.classes.length)"><Plus /> Add a class</button>
      </div>
      <ul>
        <li v-for="(one, index) in rules.classes" :key="index" class="row">
          <button class="button slim quiet" @click="editClass(index)">
            <strong>{{ one.name }}</strong>
          </button>
          <span class="small grow clip"
            >{{ ABILITY_NAMES[one.ability] }}, {{ one.dice }}d{{ one.sides }} from level {{ one.fromLevel }},
            {{ one.skill }}</span
          >
          <button
            class="button slim quiet"
            :aria-label="`Remove ${one.name}`"
            @click="draft.change({ mana: { classes: rules.classes.toSpliced(index, 1) } })"
          >
            <X />
          </button>
        </li>
      </ul>
    </section>
    <section class="card stack">
      <h3>Metamagic feats, beside Heighten</h3>
      <ChipList
        label="Metamagic feats"
        :names="feats.map(featWords)"
        @remove="draft.change({ mana: { metamagic: feats.filter((feat) => featWords(feat) !== $event) } })"
      />
      <form class="row bottom" @submit.prevent="putFeat">
        <label class="field grow"
          ><span>Add or change a feat</span><input v-model="featName" required
        /></label>
        <NumberField v-model="featLevels" label="Extra levels" required />
        <button class="button">Add</button>
      </form>
    </section>
  </div>
</template>
