import { dequal } from 'dequal'
import { computed, type ComputedRef } from 'vue'

/** A computed value that keeps its identity while its contents are the same, so one row changing redraws one row. */
export function steady<T>(derive: () => T): ComputedRef<T> {
  return computed((before) => {
    const now = derive()
    return before !== undefined && dequal(before, now) ? before : now
  })
}
