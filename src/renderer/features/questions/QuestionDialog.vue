<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import { parseThrow } from '@shared/base/typed-dice'
import { figure } from '@shared/base/words'
import type { Answer, Question } from '@shared/kernel/question'
import { useActs } from '../../state/acts'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import DieField from '../dice/DieField.vue'

const { question, settle } = defineProps<{ question: Question; settle: (answer?: Answer) => void }>()
const dialog = useDialog()
const acts = useActs()
const typed = ref('')
const offered = question.choices.find(({ advised }) => advised) ?? question.choices[0]
let given: Answer | undefined

function answer(chosen: Answer): void {
  given = chosen
  dialog.close()
}

function throwDie({ field, dice }: NonNullable<Question['die']>): void {
  const thrown = parseThrow(typed.value, dice)
  if (isRefusal(thrown)) acts.complain(thrown)
  else answer(thrown === undefined ? question.choices[0].answer : { [field]: thrown })
}

onUnmounted(() => settle(given))
</script>

<template>
  <DialogFrame :title="question.title">
    <p>{{ question.message }}</p>
    <form v-if="question.die" @submit.prevent="throwDie(question.die)">
      <DieField
        v-model="typed"
        first
        :dice="question.die.dice"
        :label="`The ${question.die.dice} for the ${question.die.name}`"
        :hint="`Type the ${question.die.dice} (needs ${figure(question.die.needs)} or more)`"
      />
    </form>
    <div v-else class="row">
      <!-- Enter must never be what risks a life. -->
      <button class="button" :data-first="question.grave" @click="dialog.close()">Cancel</button>
      <span class="grow" />
      <button
        v-for="choice in question.choices"
        :key="choice.label"
        class="button"
        :class="{ primary: choice === offered }"
        :data-first="choice === offered || undefined"
        @click="answer(choice.answer)"
      >
        {{ choice.label }}
      </button>
    </div>
  </DialogFrame>
</template>
