<script setup lang="ts">
import { ref } from 'vue'
import type { Character } from '@shared/campaign/model'
import { isDying } from '@shared/health/body'
import { useOrders } from '../app/orders'
import NumberField from '../ui/NumberField.vue'
import SheetField from './SheetField.vue'

const { character } = defineProps<{ character: Character }>()
const orders = useOrders()
const amount = ref<number>()

function change(type: 'damage' | 'heal'): void {
  void orders.give({ type, who: [character.id], amount: amount.value ?? 0 }, () => (amount.value = undefined))
}

function rest(inBed: boolean, care: boolean): void {
  const who = [character.id]
  void orders.give(inBed ? { type: 'bedRest', who, care } : { type: 'getUp', who })
}
</script>

<template>
  <section class="card stack">
    <h3>Harm and healing</h3>
    <div class="fields">
      <SheetField field="hp" />
      <SheetField field="maxHp" label="Max HP, unhurt" />
      <slot />
    </div>
    <form class="row bottom" @submit.prevent="change('damage')">
      <NumberField v-model="amount" label="Hit points" />
      <button class="button">Damage</button>
      <button type="button" class="button" @click="change('heal')">Heal</button>
      <button
        v-if="isDying(character)"
        type="button"
        class="button"
        @click="orders.give({ type: 'stabilise', who: [character.id] })"
      >
        Stabilise
      </button>
    </form>
    <div class="row">
      <button
        class="button slim"
        :aria-pressed="character.bedRest !== null"
        @click="rest(!character.bedRest, false)"
      >
        Bed rest
      </button>
      <button
        class="button slim"
        :aria-pressed="character.bedRest?.care ?? false"
        @click="rest(true, !character.bedRest?.care)"
      >
        Healer’s care
      </button>
      <button
        v-if="character.task"
        class="button slim"
        @click="orders.give({ type: 'stopTask', who: [character.id] })"
      >
        Stop {{ character.task.label }}
      </button>
      <button
        v-if="character.conDamage > 0"
        class="button slim"
        @click="orders.give({ type: 'restore', who: [character.id] })"
      >
        Cure Con damage
      </button>
    </div>
  </section>
</template>
