import { watchDebounced } from '@vueuse/core'
import { computed, shallowRef, type ComputedRef } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import type { Correction, NewDice } from '@shared/features/corrections/model'
import type { Reply } from '@shared/protocol/requests'
import { useConnection } from '../../state/connection'
import { useScreen } from '../../state/screen'

const TYPING_MS = 120

interface Preview {
  /** The latest answer, which stays in sight until the next one comes. */
  shown: ComputedRef<Reply<'previewCorrection'> | undefined>
  /** Whether it answers the correction as it is now worded, in the campaign as it now stands. */
  isCurrent: ComputedRef<boolean>
}

/** What a correction would do, kept up with its wording and with the campaign. */
export function usePreview(correction: () => Correction | undefined): Preview {
  const connection = useConnection()
  const screen = useScreen()
  const wanted = computed(() =>
    JSON.stringify([correction(), connection.snapshot?.revision, connection.connected]),
  )
  const answer = shallowRef<{ to: string; reply: Reply<'previewCorrection'> }>()
  /** A die that the GM has seen stays as it fell, however the line is reworded. */
  let newDice: NewDice = {}

  async function look(): Promise<void> {
    const to = wanted.value
    const asked = correction()
    if (!asked) return
    const reply = await connection.ask(
      'previewCorrection',
      { correction: asked, newDice },
      screen.meantFile(),
    )
    if (to !== wanted.value) return
    if (!isRefusal(reply)) newDice = { ...newDice, ...reply.newDice }
    answer.value = { to, reply }
  }

  void look()
  watchDebounced(wanted, look, { debounce: TYPING_MS })
  return {
    shown: computed(() => answer.value?.reply),
    isCurrent: computed(() => answer.value?.to === wanted.value),
  }
}
