<script setup lang="ts">
import { ArrowBigUp } from '@lucide/vue'
import { parseWhole } from '@shared/base/cells'
import { range } from '@shared/base/range'
import { callingsOf } from '@shared/systems/mana/classes'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { rollFor } from '@shared/systems/mana/pool'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import LiveField from '../../ui/LiveField.vue'
import LevelUpDialog from './LevelUpDialog.vue'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()

async function keep(className: string, level: number, text: string): Promise<void> {
  const roll = text === '' ? null : acts.accepted(parseWhole(text))
  if (roll !== undefined) await acts.give({ type: 'setManaRoll', who: caster.id, className, level, roll })
}
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h3 class="grow">Career</h3>
      <button class="button slim" @click="screen.open(LevelUpDialog, { caster })">
        <ArrowBigUp /> Level up
      </button>
    </div>
    <fieldset v-for="calling in callingsOf(campaign.rules.mana, caster)" :key="calling.name">
      <legend class="soft small">
        {{ calling.name }}: the {{ calling.dice }}d{{ calling.sides }} thrown at each level. A blank counts as
        the average.
      </legend>
      <div class="rolls">
        <LiveField
          v-for="level in range(calling.fromLevel, calling.level)"
          :key="level"
          :label="`L${level}`"
          :value="rollFor(caster, calling, level) ?? ''"
          :save="(text) => keep(calling.name, level, text)"
        />
      </div>
    </fieldset>
  </section>
</template>

<style scoped>
.rolls {
  display: grid;
  gap: 0.3rem;
  grid-template-columns: repeat(auto-fill, 2.7rem);
}
</style>
