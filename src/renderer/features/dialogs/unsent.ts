import { useSessionStorage } from '@vueuse/core'
import { dequal } from 'dequal'
import { ref, type Ref } from 'vue'
import { useScreen } from '../../state/screen'

/** What the GM has typed and not yet sent. It is no part of the campaign, but it outlasts Escape and a reload. */
export function useUnsent<Typed>(purpose: string, blank: Typed): Ref<Typed> {
  const file = useScreen().meantFile() ?? ''
  // Written at once, as its dialog may close in the same breath.
  return useSessionStorage(`${purpose} in ${file}`, blank, { writeDefaults: false, flush: 'sync' })
}

interface UnsentEdits<Typed> {
  form: Ref<Typed>
  /** Whether the form opened with edits from before. */
  isResumed: Ref<boolean>
  discard: () => void
}

/** A form over something that is kept. Edits belong to the `saved` state that they began from, so none is laid over a later one. */
export function useUnsentEdits<Typed>(kind: string, saved: Typed): UnsentEdits<Typed> {
  const text = JSON.stringify(saved)
  const fresh = (): Typed => JSON.parse(text) as Typed
  const form = useUnsent(`${kind} ${text}`, fresh())
  const isResumed = ref(!dequal(form.value, fresh()))

  function discard(): void {
    form.value = fresh()
    isResumed.value = false
  }

  return { form, isResumed, discard }
}
