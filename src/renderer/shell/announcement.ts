import { ref, watch, type Ref } from 'vue'
import { actOf, describe, plainText } from '@shared/engine/describe'
import { useProposals } from '../features/seats/proposals'
import { useConnection } from '../state/connection'

/** What a screen reader is told: the outcome of each act, and each proposal as it comes. */
export function useAnnouncement(): Ref<string> {
  const proposals = useProposals()
  const announcement = ref('')

  useConnection().onCommit(({ how, entry }) => {
    const lines = describe(entry.events)
    announcement.value = how === 'done' ? lines.map(plainText).join(' ') : `${actOf(lines)}: ${how}.`
  })

  watch(
    () => proposals.waiting,
    (now, before) => {
      const arrived = now.filter(({ key }) => !before.some((one) => one.key === key))
      if (arrived.length > 0)
        announcement.value = arrived.map(({ name, words }) => `${name} proposes: ${words}.`).join(' ')
    },
  )
  return announcement
}
