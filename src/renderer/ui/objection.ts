import { watchEffect } from 'vue'

/** While there is an objection to what a box holds, its form is not submitted. The dialog shows the sentence. */
export function useObjection(box: () => HTMLInputElement | null, objection: () => string | undefined): void {
  watchEffect(() => box()?.setCustomValidity(objection() ?? ''), { flush: 'sync' })
}
