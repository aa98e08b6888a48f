import { onWatcherCleanup, shallowRef, watch, type Ref } from 'vue'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { CastChoice, SeatOdds, SeatView } from '@shared/features/seats/model'
import { askOdds, UNANSWERED } from './ask'

/** A run of taps asks once. */
const SETTLE_MS = 120
const RETRY_MS = 2000

interface Odds {
  /** For this very choice and view, or nothing while that is being asked. */
  answer: Ref<SeatOdds | Refusal | undefined>
  /** The latest odds of any choice, so that what can be ticked stays put. */
  offered: Ref<SeatOdds | undefined>
}

export function useOdds(choice: () => CastChoice | undefined, view: () => SeatView): Odds {
  const answer = shallowRef<SeatOdds | Refusal>()
  const offered = shallowRef<SeatOdds>()

  function follow(): void {
    const asked = choice()
    answer.value = undefined
    if (!asked) return
    let overtaken = false
    const ask = async (): Promise<void> => {
      const reply = await askOdds(asked)
      if (overtaken) return
      answer.value = reply
      if (!isRefusal(reply)) offered.value = reply
      else if (reply.code === UNANSWERED) timer = setTimeout(() => void ask(), RETRY_MS)
    }
    let timer = setTimeout(() => void ask(), SETTLE_MS)
    onWatcherCleanup(() => {
      overtaken = true
      clearTimeout(timer)
    })
  }

  watch([() => JSON.stringify(choice()), view], follow, { immediate: true })
  return { answer, offered }
}
