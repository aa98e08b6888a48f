<script setup lang="ts">
import { computed, ref } from 'vue'
import { distinctNames } from '@shared/base/names'
import { nextLevel } from '@shared/systems/mana/career'
import { findClass } from '@shared/systems/mana/classes'
import { manaCharacters, type ManaCharacter } from '@shared/systems/mana/model'
import { manaNewcomers } from '@shared/systems/mana/newcomers'
import { usualGains } from '@shared/systems/mana/usual'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()
const dialog = useDialog()

const classes = distinctNames([
  ...caster.classes.map(({ name }) => name),
  ...manaNewcomers.classes(campaign.value),
])
const className = ref(classes[0] ?? '')
// The command line may level them while this is open.
const present = computed(() => manaCharacters(campaign.value).find(({ id }) => id === caster.id) ?? caster)
const next = computed(() => nextLevel(campaign.value.rules.mana, present.value, className.value))
const skill = computed(() => findClass(campaign.value.rules.mana, className.value)?.skill)
const usual = computed(() => usualGains(campaign.value.rules.mana, className.value, present.value.con))
const roll = ref<number>()
const hp = ref<number>()
const ranks = ref<number>()

function levelUp(): void {
  const gains = { roll: next.value.dice && roll.value, hp: hp.value, ranks: ranks.value }
  dialog.submit({ type: 'levelUp', who: caster.id, className: className.value, ...gains })
}
</script>

<template>
  <FormDialog
    :title="`${caster.name} reaches ${next.name} ${next.level}`"
    submit="Level up"
    :width="34"
    @submit="levelUp"
  >
    <div class="row bottom">
      <SelectField v-model="className" class="grow" label="Class" :options="optionsOf(classes)" />
      <NumberField
        v-if="next.dice"
        v-model="roll"
        :label="`Mana, ${next.dice.dice}d${next.dice.sides}`"
        placeholder="roll it"
        data-first
      />
      <NumberField v-model="hp" label="Hit points" :placeholder="usual.hp" data-first />
      <NumberField v-if="skill" v-model="ranks" label="Ranks gained" :placeholder="usual.ranks" />
    </div>
    <p class="soft small">
      <template v-if="next.dice">Type the total of real dice, or leave the mana to be rolled.</template>
      Figures that the sheet marks “assumed” rise by themselves. For the others, it will offer the rise.
    </p>
  </FormDialog>
</template>
