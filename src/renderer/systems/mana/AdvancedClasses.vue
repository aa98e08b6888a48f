<script setup lang="ts">
import { computed } from 'vue'
import { hasName, sameName } from '@shared/base/names'
import type { Sheet } from '@shared/engine/sheets/sheet'
import { findClass } from '@shared/systems/mana/classes'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { offeredAdvances, statedClasses } from '@shared/systems/mana/prestige'
import { makeClasses } from '@shared/world/sheets/cells'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()
const acts = useActs()
const rules = computed(() => campaign.value.rules.mana)
const stated = computed(() => statedClasses(rules.value, caster))
const casting = computed(() => stated.value.filter(({ name }) => findClass(rules.value, name)))
const others = computed(() => stated.value.filter((one) => !casting.value.includes(one)))
const offered = computed(() => offeredAdvances(rules.value, caster))

const write = (classes: Sheet['classes']): Promise<void> =>
  acts.give({ type: 'editCharacter', who: caster.id, sheet: { classes } })

function toggle(prestige: string, advanced: string): Promise<void> {
  const toggled = (names: string[] = []): string[] =>
    hasName(names, advanced) ? names.filter((name) => !sameName(name, advanced)) : [...names, advanced]
  return write(
    stated.value.map((one) => (one.name === prestige ? { ...one, advances: toggled(one.advances) } : one)),
  )
}
</script>

<template>
  <template v-if="casting.length > 0">
    <div
      v-for="{ name, advances } in others"
      :key="name"
      class="row"
      role="group"
      :aria-label="`${name} advances`"
    >
      <span class="soft small">{{ name }} advances</span>
      <button
        v-for="one in casting"
        :key="one.name"
        class="button slim"
        :aria-pressed="hasName(advances ?? [], one.name)"
        @click="toggle(name, one.name)"
      >
        {{ one.name }}
      </button>
      <span v-if="!advances?.length" class="soft small">(none is chosen)</span>
    </div>
  </template>
  <div v-if="offered" class="row">
    <p class="small">Prestige levels could count towards casting: {{ makeClasses(offered) }}.</p>
    <button class="button slim primary" @click="write(offered)">Count them</button>
  </div>
</template>
