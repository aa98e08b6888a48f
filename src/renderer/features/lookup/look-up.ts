import { defineStore } from 'pinia'
import { computed, type InjectionKey } from 'vue'
import { indexTopics, type Topic, type TopicIndex, type TopicKind } from '@shared/features/lookup/topics'
import { useConnection } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { handed } from '../../ui/handed'
import type { Taking } from '../../ui/props'

export type Cards = Record<TopicKind, Taking<{ name: string }>>

/** The shell provides these, so that any feature may open a card, even one that the card is built from. */
export const CARDS: InjectionKey<Cards> = Symbol('cards')

/** Finds whatever has a card, and opens it. */
export const useLookUp = defineStore('look-up', () => {
  const connection = useConnection()
  const screen = useScreen()
  const cards = handed(CARDS)
  // Each on its own, so that the index outlasts every other change to the campaign.
  const spells = computed(() => connection.betweenTurns?.spells)
  const monsters = computed(() => connection.betweenTurns?.monsters)
  const index = computed(() => indexTopics({ spells: spells.value ?? {}, monsters: monsters.value ?? {} }))

  const search: TopicIndex['search'] = (typed) => index.value.search(typed)
  const called: TopicIndex['called'] = (name, kinds) => index.value.called(name, kinds)
  const open = ({ kind, name }: Topic): void => screen.open(cards[kind], { name })

  return { search, called, open }
})
