import { capitalised } from '@shared/base/words'

/** The option of a filter that lets everything through. */
export const ANY = { value: undefined, label: 'Any' }

/** Plain words as the options of a select. */
export const optionsOf = <Value extends string>(
  values: readonly Value[],
): { value: Value; label: string }[] => values.map((value) => ({ value, label: capitalised(value) }))

export const toggled = <T>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item]
