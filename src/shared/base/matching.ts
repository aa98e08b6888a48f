import { nameKey, type Named } from './names'

/** Without case, accents or apostrophes. */
const looseWords = (text: string): string[] =>
  nameKey(text)
    .normalize('NFD')
    .replace(/[\p{M}']/gu, '')
    .split(/,? /)

/** "fireb" starts Fireball, and "mag mis" starts Magic Missile; but Goblin 1 is never Goblin 10. */
export function startedBy(typed: string): (name: string) => boolean {
  const parts = looseWords(typed)
  return (name) => {
    const words = looseWords(name)
    return parts.every((part, index) => {
      if (!/^\d+$/.test(part)) return words[index]?.startsWith(part)
      const closesName = index > 0 && index === parts.length - 1
      return part === (closesName ? words.at(-1) : words[index])
    })
  }
}

export const starts = (typed: string, name: string): boolean => startedBy(typed)(name)

/** "cure light" means Cure Light Wounds, though it also starts the Mass one. */
const withoutVariants = <T extends Named>(found: T[]): T[] =>
  found.filter(({ name }) => !found.some((other) => name.startsWith(`${other.name}, `)))

export function startingWith<T extends Named>(typed: string, group: readonly T[]): T[] {
  const isStarted = startedBy(typed)
  return withoutVariants(group.filter(({ name }) => isStarted(name)))
}

export function parseNumber(text: string): number | undefined {
  return /^[+−-]?\d+(\.\d+)?$/.test(text) ? Number(text.replace('−', '-')) + 0 : undefined
}
