import { nameKey, type Named } from './names'

const loose = (text: string): string =>
  nameKey(text)
    .normalize('NFD')
    .replace(/[\p{M}']/gu, '')

/** "fireb" starts Fireball, and "mag mis" starts Magic Missile; but Goblin 1 is never Goblin 10. */
export function starts(typed: string, name: string): boolean {
  const words = loose(name).split(/,? /)
  return loose(typed)
    .split(/,? /)
    .every((part, index, parts) =>
      /^\d+$/.test(part)
        ? words.at(index > 0 && index === parts.length - 1 ? -1 : index) === part
        : words[index]?.startsWith(part),
    )
}

/** "cure light" means Cure Light Wounds, though it also starts the Mass one. */
export const withoutVariants = <T extends Named>(found: T[]): T[] =>
  found.filter(({ name }) => !found.some((other) => name.startsWith(`${other.name}, `)))

export function parseNumber(text: string): number | undefined {
  return /^[+−-]?\d+(\.\d+)?$/.test(text) ? Number(text.replace('−', '-')) + 0 : undefined
}
