import type { Listing } from '../../kernel/system'

/** Lowest first. Spells that have no level yet come last. */
export const byLevel = (spells: { name: string; level?: number }[]): Listing[] =>
  [...Map.groupBy(spells, ({ level }) => level)]
    .sort(([a = Infinity], [b = Infinity]) => a - b)
    .map(([level, alike]) => [
      level === undefined ? 'Other' : `Level ${level}`,
      alike.map(({ name }) => name),
    ])
