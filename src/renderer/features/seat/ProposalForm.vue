<script setup lang="ts">
import { ChevronLeft, Send } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import type { CastChoice, SeatView } from '@shared/features/seats/model'
import { propose } from './ask'
import type { Form } from './draft'
import { useOdds } from './odds'
import OddsCard from './OddsCard.vue'
import SpellChoice from './SpellChoice.vue'
import ThrownDie from './ThrownDie.vue'
import TickList from './TickList.vue'

const { view, live } = defineProps<{ view: SeatView; live: boolean }>()
const form = defineModel<Form>({ required: true })
const emit = defineEmits<{ sent: [key: string]; back: [] }>()

const proposal = computed(() => form.value.proposal)
const heading = useTemplateRef<HTMLElement>('heading')
const sending = ref(false)
const trouble = ref('')
// A refusal was about the form as it stood.
watch(proposal, () => (trouble.value = ''), { deep: true })

function choice(): CastChoice | undefined {
  if (proposal.value.kind !== 'cast' || !live) return undefined
  const { spell, as, options, targets } = proposal.value
  return { spell, as, options, targets }
}

const { answer, offered } = useOdds(choice, () => view)

/** Whom it is usually for comes first. */
const targets = computed(() => {
  const aim = offered.value?.aim
  if (aim === 'self' || aim === 'nobody') return []
  const rank = (friend: boolean): number => Number(friend === (aim === 'foes'))
  return [...view.targets].sort((a, b) => rank(a.friend) - rank(b.friend)).map(({ name }) => name)
})

async function send(): Promise<void> {
  if (sending.value) return
  const { key } = form.value
  sending.value = true
  trouble.value = ''
  const reply = await propose({ key, proposal: proposal.value })
  sending.value = false
  if (isRefusal(reply)) trouble.value = reply.message
  else emit('sent', key)
}

onMounted(() => {
  heading.value?.focus()
  scrollTo(0, 0)
})
</script>

<template>
  <form class="stack" :aria-label="form.title" @submit.prevent="send">
    <div class="row">
      <h2 ref="heading" class="grow" tabindex="-1">{{ form.title }}</h2>
      <button type="button" class="button quiet" @click="emit('back')"><ChevronLeft /> Back</button>
    </div>
    <SpellChoice
      v-if="proposal.kind === 'cast' && offered?.choice"
      v-model="proposal.as"
      :choice="offered.choice"
    />
    <TickList
      v-if="proposal.kind === 'cast'"
      v-model="proposal.options"
      legend="Cast it with"
      :names="offered?.options ?? []"
    />
    <TickList
      v-if="proposal.kind === 'item' || (proposal.kind === 'cast' && (offered || answer))"
      v-model="proposal.targets"
      legend="Targets"
      :names="targets"
    />
    <!-- The odds come after what is ticked, so that nothing moves under the thumb as they change. -->
    <OddsCard v-if="proposal.kind === 'cast'" :answer="answer" :live="live" />
    <div class="stack foot">
      <p v-if="trouble" class="harm" role="alert">{{ trouble }}</p>
      <ThrownDie v-if="proposal.kind === 'cast'" v-model="proposal.die" :dice="view.castingDice" />
      <ThrownDie v-if="proposal.kind === 'initiative'" v-model="proposal.die" :dice="view.initiativeDice" />
      <button class="button primary"><Send /> {{ sending ? 'Sending…' : 'Send to the GM' }}</button>
    </div>
  </form>
</template>

<style scoped>
.foot {
  background: var(--ground);
  bottom: 0;
  gap: 0.4rem;
  padding-block: 0.4rem 0.6rem;
  position: sticky;
}
</style>
