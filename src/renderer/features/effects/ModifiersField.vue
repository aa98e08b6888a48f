<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import { SYSTEMS } from '@shared/engine/systems'
import { modifierWords, type Modifier } from '@shared/world/creatures/modifiers'
import { parseModifiers } from '@shared/world/creatures/reading-modifiers'
import { useCampaign } from '../../state/connection'
import { useObjection } from '../../ui/objection'

const { hint = 'Each is a signed number, a type if it has one, and a stat.' } = defineProps<{
  hint?: string
}>()
const modifiers = defineModel<Modifier[]>({ required: true })
const campaign = useCampaign()
const box = useTemplateRef<HTMLInputElement>('box')

// "Against fear" cannot be typed, so such a modifier is kept beside the box.
const { typable = [], kept = [] } = Object.groupBy(modifiers.value, ({ when }) => (when ? 'kept' : 'typable'))
const text = ref(typable.map(modifierWords).join(', '))
const read = computed(() => parseModifiers(campaign.value, SYSTEMS, text.value))
const objection = computed(() => (isRefusal(read.value) ? read.value.message : undefined))

useObjection(
  () => box.value,
  () => objection.value,
)
watch(text, () => {
  if (!isRefusal(read.value)) modifiers.value = [...read.value, ...kept]
})
</script>

<template>
  <div>
    <label class="field">
      <span>Modifiers</span>
      <input
        ref="box"
        v-model="text"
        autocomplete="off"
        spellcheck="false"
        placeholder="+2 morale saves, −1 attack"
      />
    </label>
    <p class="small verdict" :class="objection ? 'harm' : 'soft'">
      {{ objection ?? (kept.length > 0 ? `Also ${kept.map(modifierWords).join(', ')}.` : hint) }}
    </p>
  </div>
</template>

<style scoped>
.verdict {
  margin-top: 0.15rem;
  min-height: 2lh;
}
</style>
