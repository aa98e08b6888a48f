<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { signed } from '@shared/base/words'
import { monsterNames } from '@shared/world/bestiary/bestiary'
import { useCampaign } from '../../state/connection'
import AmountField from '../../ui/AmountField.vue'
import NumberField from '../../ui/NumberField.vue'
import NameOffers from '../names/NameOffers.vue'
import { comingOf, groupOf, type FoeForm } from './foe-form'

const MOST_OFFERED = 5

defineProps<{ first?: boolean }>()
const foe = defineModel<FoeForm>({ required: true })
const campaign = useCampaign()
const box = useTemplateRef<HTMLInputElement>('box')
const names = computed(() => monsterNames(campaign.value))
const group = computed(() => groupOf(foe.value))
const coming = computed(() => comingOf(campaign.value, group.value))

function pick(name: string): void {
  Object.assign(foe.value, { name, count: group.value.count, needsSheet: undefined })
  box.value?.focus()
}
</script>

<template>
  <div class="stack foe">
    <div class="row bottom">
      <label class="field grow name">
        <span>Foe, or an NPC’s name</span>
        <input
          ref="box"
          v-model="foe.name"
          placeholder="Goblin x5"
          autocomplete="off"
          :data-first="first || undefined"
          @input="foe.needsSheet = undefined"
        />
      </label>
      <NumberField v-model="foe.count" label="Number" placeholder="1" />
      <AmountField v-model="foe.hp" label="Hp each" :placeholder="coming.usualHp" />
      <NumberField v-model="foe.initiative" label="Initiative" placeholder="roll" />
      <NumberField
        v-model="foe.modifier"
        label="Modifier"
        :placeholder="coming.monster ? signed(coming.monster.initiative ?? 0) : '0'"
      />
      <label class="tick tall"><input v-model="foe.hidden" type="checkbox" /> Hidden</label>
      <label class="tick tall"><input v-model="foe.ally" type="checkbox" /> Ally</label>
    </div>
    <template v-if="group.name.trim()">
      <div class="row small">
        <p class="grow coming">{{ coming.words }}</p>
        <label v-if="coming.monster || foe.rollHp" class="tick"
          ><input v-model="foe.rollHp" type="checkbox" /> Roll hp</label
        >
        <label v-if="coming.entry" class="tick"
          ><input v-model="foe.plain" type="checkbox" /> Plain, with no stat block</label
        >
      </div>
      <NameOffers
        label="From the bestiary"
        :names="names"
        :typed="group.name"
        :box="box"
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
  height: var(--control);
}

.coming {
  color: var(--gold);
  line-height: var(--control-slim);
}
</style>
