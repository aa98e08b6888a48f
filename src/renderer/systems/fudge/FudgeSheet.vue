<script setup lang="ts">
import { ref } from 'vue'
import { capitalised } from '@shared/base/words'
import { mageCasterLevel, thaumatologyOf } from '@shared/systems/fudge/cast-plan'
import { ASPECTS, type Aspect, type Mage } from '@shared/systems/fudge/model'
import BodyCard from '../../features/sheet/BodyCard.vue'
import { useSheet } from '../../features/sheet/editing'
import SheetField from '../../features/sheet/SheetField.vue'
import { useActs } from '../../state/acts'
import NumberField from '../../ui/NumberField.vue'
import ArtsCard from './ArtsCard.vue'
import BookCard from './BookCard.vue'

const { caster } = defineProps<{ caster: Mage }>()
const acts = useActs()
const { add, remove } = useSheet()
const bought = ref<number | undefined>(100)

const toggle = (aspect: Aspect): Promise<void> =>
  caster.magic.aspects.includes(aspect) ? remove('aspects', aspect) : add('aspects', aspect)

const buy = (): Promise<void> =>
  acts.give({ type: 'setComponents', who: caster.id, amount: bought.value ?? 0, relative: true })
</script>

<template>
  <section class="card stack">
    <h3>The mage</h3>
    <div class="fields">
      <SheetField field="thaumatology" :in-force="thaumatologyOf(caster)" />
      <SheetField field="int" label="Intelligence" />
      <SheetField field="endurance" />
      <SheetField field="maxEndurance" />
    </div>
    <p class="soft small">Spells run at caster level {{ mageCasterLevel(caster) }}.</p>
    <div class="row" role="group" aria-label="Aspects">
      <button
        v-for="aspect in ASPECTS"
        :key="aspect"
        class="button slim"
        :aria-pressed="caster.magic.aspects.includes(aspect)"
        @click="toggle(aspect)"
      >
        {{ capitalised(aspect) }} aspect
      </button>
    </div>
    <div class="row bottom">
      <SheetField field="components" class="short" />
      <form class="row bottom" @submit.prevent="buy">
        <NumberField v-model="bought" label="More, in d" />
        <button class="button">Buy</button>
      </form>
    </div>
  </section>
  <ArtsCard :mage="caster" />
  <BookCard :mage="caster" />
  <BodyCard :character="caster" />
</template>
