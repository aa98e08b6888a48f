import { useSessionStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import { useScreen } from '../../state/screen'

/** What the GM has typed and not yet sent. It is no part of the campaign, but it outlasts Escape and a reload. */
export function useUnsent<Typed>(purpose: string, blank: Typed): Ref<Typed> {
  const file = useScreen().meantFile() ?? ''
  // Written at once, as its dialog may close in the same breath.
  return useSessionStorage(`${purpose} in ${file}`, blank, { writeDefaults: false, flush: 'sync' })
}
