<script setup lang="ts">
import { watchDebounced } from '@vueuse/core'
import { computed, nextTick, reactive, ref, useTemplateRef, watch } from 'vue'
import type { Id } from '@shared/base/fields'
import { nextToAct } from '@shared/world/fights/turns'
import { useCampaign } from '../../state/connection'
import { AFTER_PAINT_MS } from '../../ui/after-paint'
import { restFocusOn } from '../../ui/focus'
import ActingCard from './ActingCard.vue'
import { useHappened } from './happened'
import { useShown } from './shown'

/**
 * Two cards, one on top of the other. Whoever is next is drawn out of sight on the lower one, soon after the
 * last act has been painted, so that Next turn has only to swap them.
 */

const NOTHING: readonly string[] = []

const campaign = useCampaign()
const creature = useShown()
const happened = useHappened()
const deck = useTemplateRef<HTMLElement>('deck')
const shown = computed(() => creature.value?.id)
const isActing = computed(() => shown.value === campaign.value.fight.active)

const cards = reactive<(Id | undefined)[]>([shown.value, undefined])
const top = ref(0)
const topCard = (): HTMLElement | undefined => deck.value?.querySelectorAll('section')[top.value]

/** A control that has the focus, or whose menu is open, has to stay in sight. */
const IN_USE = ':focus:not([tabindex="-1"]), [aria-expanded="true"]'

watch(shown, async (who) => {
  const card = topCard()
  const hadFocus = card?.contains(document.activeElement)
  if (cards[1 - top.value] === who && !card?.querySelector(IN_USE)) top.value = 1 - top.value
  else cards[top.value] = who
  if (!hadFocus) return
  await nextTick()
  if (!topCard()?.contains(document.activeElement)) restFocusOn(topCard())
})

watchDebounced(
  [campaign, shown],
  async () => {
    const next = nextToAct(campaign.value)
    cards[1 - top.value] = next === shown.value ? undefined : next
    await nextTick()
    // What is out of sight is laid out only when it is measured.
    deck.value?.querySelector('.beneath section > *')?.getBoundingClientRect()
  },
  { debounce: AFTER_PAINT_MS, immediate: true },
)
</script>

<template>
  <div ref="deck" class="deck">
    <div v-for="(who, at) in cards" :key="at" :class="{ beneath: at !== top }">
      <ActingCard
        :who="who"
        :is-acting="at !== top || isActing"
        :happened="at === top && isActing && happened.length > 0 ? happened : NOTHING"
      />
    </div>
  </div>
</template>

<style scoped>
/* One height for everyone, so that the rows beneath stay put. */
.deck {
  contain: strict;
  height: 13.25rem;
  margin-bottom: 0.3rem;
}

.deck > * {
  contain: strict;
  inset: 0;
  position: absolute;
}

/* Unlike `display: none`, this keeps its layout for when it comes up. */
.beneath {
  content-visibility: hidden;
  z-index: -1;
}

@container (width < 40rem) {
  .deck {
    contain: layout;
    height: auto;
  }

  .deck > :not(.beneath) {
    contain: content;
    position: static;
  }
}
</style>
