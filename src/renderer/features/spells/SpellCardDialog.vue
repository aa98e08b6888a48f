<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { Id } from '@shared/base/fields'
import { cardFacts, figuresInHands } from '@shared/features/previews/spell-card'
import { findSpell } from '@shared/world/spells/catalogue'
import { outcomeLines } from '@shared/world/spells/reading-outcomes'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import SelectField from '../../ui/SelectField.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { useSpellTerms } from './spell-terms'
import SpellDialog from './SpellDialog.vue'

/** It opens on the figures of `who`, or else of whoever acts, or else of someone who has the spell. */
const { name, who } = defineProps<{ name: string; who?: Id }>()
const campaign = useCampaign()
const screen = useScreen()
const dialog = useDialog()
const terms = useSpellTerms()

const spell = computed(() => findSpell(campaign.value, name))
const hands = computed(() => (spell.value ? figuresInHands(campaign.value, spell.value) : []))
const chosen = ref(
  (hands.value.find(({ id }) => id === (who ?? campaign.value.fight.active)) ?? hands.value[0])?.id,
)
const casters = computed(() => hands.value.map(({ id, label }) => ({ value: id, label })))
const applied = computed(() => outcomeLines(spell.value?.outcomes))

// It may be renamed or removed from the dialog that this opens.
watchEffect(() => {
  if (!spell.value) dialog.close()
})
</script>

<template>
  <DialogFrame v-if="spell" :title="spell.name" :width="40">
    <p v-if="spell.summary">{{ spell.summary }}</p>
    <div v-if="hands.length > 0" class="hands">
      <SelectField v-model="chosen" label="In the hands of" :options="casters" />
      <p>{{ hands.find(({ id }) => id === chosen)?.figures.join(', ') }}</p>
    </div>
    <dl>
      <template v-for="[fact, words] in cardFacts(spell, terms.onlyList)" :key="fact">
        <dt class="soft">{{ fact }}</dt>
        <dd>{{ words }}</dd>
      </template>
    </dl>
    <section>
      <h3>What Manaboard applies</h3>
      <p v-if="terms.onlyList" class="soft">
        Any timer, condition, cure or summoning. Saves and amounts are yours to give.
      </p>
      <ul v-else-if="applied.length > 0" tabindex="0">
        <li v-for="line in applied" :key="line">{{ line.replace(/^note /i, 'Left to you: ') }}</li>
      </ul>
      <p v-else class="soft">
        {{ spell.duration ? 'Its timer, if it has one. The rest' : 'Nothing. It' }} is left to you.
      </p>
    </section>
    <div class="row">
      <button class="button" @click="screen.open(SpellDialog, { name: spell.name, spell })">Edit</button>
      <span class="grow" />
      <button class="button primary" data-first @click="dialog.close()">Done</button>
    </div>
  </DialogFrame>
</template>

<style scoped>
.hands,
dl {
  display: grid;
  gap: 0.15rem 0.75rem;
  grid-template-columns: minmax(0, 10rem) minmax(0, 1fr);
}

.hands {
  align-items: end;
}

.hands p {
  color: var(--gold);
  font-size: 1.05rem;
  font-weight: 600;
  padding-bottom: 0.3rem;
}

ul {
  max-height: 9rem;
  overflow-y: auto;
}
</style>
