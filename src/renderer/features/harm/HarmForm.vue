<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/base/fields'
import { isDying } from '@shared/world/creatures/body'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'

const { who } = defineProps<{ who: Id; first?: boolean }>()
const emit = defineEmits<{ done: [] }>()
const campaign = useCampaign()
const acts = useActs()
const amount = ref<number>()
const character = computed(() => campaign.value.characters[who])

function done(): void {
  amount.value = undefined
  emit('done')
}
</script>

<template>
  <form
    class="row bottom"
    @submit.prevent="acts.submit({ type: 'damage', who: [who], amount: amount ?? 0 }, done)"
  >
    <NumberField v-model="amount" label="Amount" :data-first="first || undefined" />
    <button class="button">Damage <kbd aria-hidden="true">↵</kbd></button>
    <button
      type="button"
      class="button"
      @click="acts.submit({ type: 'heal', who: [who], amount: amount ?? 0 }, done)"
    >
      Heal
    </button>
    <button
      v-if="character && isDying(character)"
      type="button"
      class="button"
      @click="acts.submit({ type: 'stabilise', who: [who] }, done)"
    >
      Stabilise
    </button>
  </form>
</template>
