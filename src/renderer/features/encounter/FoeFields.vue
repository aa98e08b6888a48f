<script setup lang="ts">
import { computed } from 'vue'
import { details, signed } from '@shared/base/words'
import { monsterNames } from '@shared/world/bestiary/bestiary'
import { characterFor, monsterFor } from '@shared/world/fights/joining'
import { useCampaign } from '../../state/connection'
import AmountField from '../../ui/AmountField.vue'
import NumberField from '../../ui/NumberField.vue'
import NameOffers from '../names/NameOffers.vue'
import { groupOf, type FoeForm } from './foe-form'

const MOST_OFFERED = 5

defineProps<{ first?: boolean }>()
const foe = defineModel<FoeForm>({ required: true })
const campaign = useCampaign()
const names = computed(() => monsterNames(campaign.value))
const group = computed(() => groupOf(foe.value))
const character = computed(() =>
  characterFor(campaign.value, { name: group.value.name, count: group.value.count ?? 1 }),
)
const entry = computed(() =>
  character.value ? undefined : monsterFor(campaign.value, { name: group.value.name }),
)
const monster = computed(() => (character.value ? undefined : monsterFor(campaign.value, group.value)))
const usualHp = computed(() => (foe.value.rollHp ? monster.value?.hpDice : monster.value?.maxHp))

const coming = computed(() => {
  if (character.value) return `${character.value.name}, who has a sheet.`
  if (!monster.value) return 'A plain foe, whose figures can be added later.'
  const { name, ac, cr } = monster.value
  return details(
    name,
    `${foe.value.hp ?? usualHp.value ?? ''} hp`,
    ac !== undefined && `AC ${ac}`,
    cr && `CR ${cr}`,
  )
})

function pick(name: string): void {
  Object.assign(foe.value, { name, count: group.value.count })
}
</script>

<template>
  <div class="stack foe">
    <div class="row bottom">
      <label class="field grow name">
        <span>Foe, or an NPC’s name</span>
        <input
          v-model="foe.name"
          placeholder="Goblin x5"
          autocomplete="off"
          :data-first="first || undefined"
        />
      </label>
      <NumberField v-model="foe.count" label="Number" placeholder="1" />
      <AmountField v-model="foe.hp" label="Hp each" :placeholder="usualHp" />
      <NumberField v-model="foe.initiative" label="Initiative" placeholder="roll" />
      <NumberField
        v-model="foe.modifier"
        label="Modifier"
        :placeholder="monster ? signed(monster.initiative ?? 0) : '0'"
      />
      <label class="tick tall"><input v-model="foe.hidden" type="checkbox" /> Hidden</label>
      <label class="tick tall"><input v-model="foe.ally" type="checkbox" /> Ally</label>
    </div>
    <template v-if="group.name.trim()">
      <div class="row small">
        <p class="grow coming">{{ coming }}</p>
        <label v-if="monster || foe.rollHp" class="tick"
          ><input v-model="foe.rollHp" type="checkbox" /> Roll hp</label
        >
        <label v-if="entry" class="tick"
          ><input v-model="foe.plain" type="checkbox" /> Plain, with no stat block</label
        >
      </div>
      <NameOffers
        label="From the bestiary"
        :names="names"
        :typed="group.name"
        :most="MOST_OFFERED"
        @pick="pick"
      />
    </template>
  </div>
</template>

<style scoped>
.foe {
  gap: 0.15rem;
}

.name {
  flex-basis: 10rem;
}

.foe :deep(.short) {
  width: 4.7rem;
}

.tall {
  height: 2.125rem;
}

.coming {
  color: var(--gold);
  line-height: 1.625rem;
}
</style>
