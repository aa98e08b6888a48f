<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Id } from '@shared/base/fields'
import { capitalised } from '@shared/base/words'
import { conditionWords } from '@shared/world/creatures/body'
import { CONDITION_RULES, CONDITIONS, type Condition } from '@shared/world/creatures/conditions'
import { creatureOf } from '@shared/world/creatures/people'
import { imposedOn } from '@shared/world/creatures/scores'
import { useCampaign } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { imposing } from '../lookup/imposing'
import LookUpButton from '../lookup/LookUpButton.vue'

const { who } = defineProps<{ who: Id }>()
const campaign = useCampaign()
const dialog = useDialog()
const creature = computed(() => creatureOf(campaign.value, who))
const held = computed(() => (creature.value ? imposedOn(creature.value) : []))
const length = ref('')
const lengthBox = useTemplateRef<HTMLInputElement>('lengthBox')
const pointedAt = ref<Condition>()

function toggle(condition: Condition): void {
  if (held.value.includes(condition)) dialog.submit({ type: 'lift', who: [who], condition })
  else dialog.submit(imposing(campaign.value, [who], condition, length.value))
}

/** Those that start with the letter last pressed, if there are several. */
const numbered = ref<Condition[]>([])

/** A letter goes to the next condition that starts with it. A digit takes a numbered one, or else begins the length. */
function jump({ key, currentTarget, ctrlKey, metaKey }: KeyboardEvent): void {
  if (ctrlKey || metaKey || !(currentTarget instanceof Element)) return
  const picked = numbered.value[Number(key) - 1]
  if (picked) toggle(picked)
  else if (/^\d$/.test(key)) lengthBox.value?.focus()
  if (!/^[a-z]$/i.test(key)) return
  const alike = CONDITIONS.filter((one) => one.startsWith(key.toLowerCase()))
  const buttons = [...currentTarget.querySelectorAll<HTMLElement>(`[data-condition^=${key.toLowerCase()}]`)]
  const at = buttons.findIndex((one) => one === document.activeElement)
  buttons[(at + 1) % buttons.length]?.focus()
  numbered.value = alike.length > 1 ? alike : []
}
</script>

<template>
  <DialogFrame :title="creature ? `${creature.name}’s conditions` : 'Gone from the fight'" :width="34">
    <label class="field">
      <span>A new one lasts</span>
      <input ref="lengthBox" v-model="length" placeholder="until dismissed, or 3r, 10m" />
    </label>
    <div class="conditions" role="group" aria-label="Conditions" @keydown="jump">
      <button
        v-for="condition in CONDITIONS"
        :key="condition"
        class="button"
        :data-first="condition === CONDITIONS[0] || undefined"
        :data-condition="condition"
        :aria-pressed="held.includes(condition)"
        @pointerenter="pointedAt = condition"
        @focus="pointedAt = condition"
        @click="toggle(condition)"
      >
        {{ capitalised(condition) }}
        <kbd v-if="numbered.includes(condition)" aria-hidden="true">{{
          numbered.indexOf(condition) + 1
        }}</kbd>
      </button>
    </div>
    <p class="soft small reminder">
      {{ pointedAt ? `${capitalised(pointedAt)}: ${CONDITION_RULES[pointedAt].reminder}.` : '' }}
    </p>
    <p class="soft small">
      Press one to put it on, or a lit one to take it off. A letter finds those that start so, and a number
      takes one.
    </p>
    <div v-if="creature" class="row">
      <LookUpButton
        v-for="word in conditionWords(creature)"
        :key="word"
        :name="word"
        :among="['condition', 'rule']"
        >{{ capitalised(word) }}</LookUpButton
      >
    </div>
  </DialogFrame>
</template>

<style scoped>
.conditions {
  display: grid;
  gap: 0.3rem;
  grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
}

/* It keeps its height, so that the buttons stay under the pointer. */
.reminder {
  min-height: 2lh;
}
</style>
