import { inject, type InjectionKey } from 'vue'

/** What was provided from above. To be without it is a mistake in the code. */
export function handed<T>(key: InjectionKey<T>): T {
  const value = inject(key)
  if (value === undefined) throw new Error(`Nothing provides the ${key.description ?? 'value'} here.`)
  return value
}
