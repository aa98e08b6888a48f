import { dequal } from 'dequal'
import { computed, type ComputedRef } from 'vue'

/** A computed value that keeps its identity while its contents are the same, so one row changing redraws one row. */
export function steady<T>(derive: () => T): ComputedRef<T> {
  return computed((before) => {
    const now = derive()
    return before !== undefined && dequal(before, now) ? before : now
  })
}

/** The same for each item of a list. */
export function steadyList<T>(derive: () => T[]): ComputedRef<T[]> {
  return computed((before = []) => {
    const now = derive().map((item, index) => (dequal(before[index], item) ? (before[index] ?? item) : item))
    return now.length === before.length && now.every((item, index) => item === before[index]) ? before : now
  })
}
