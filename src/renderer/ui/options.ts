import { capitalised } from '@shared/base/words'

/** Plain words as the options of a select. */
export const optionsOf = <Value extends string>(
  values: readonly Value[],
): { value: Value; label: string }[] => values.map((value) => ({ value, label: capitalised(value) }))

export const toggled = <T>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item]
