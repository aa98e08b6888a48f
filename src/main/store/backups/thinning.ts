import type { Backup } from '@shared/protocol/requests'

const HOUR = 3_600_000
const DAY = 24 * HOUR

/** Up to each age, one backup is kept from each such stretch of time. */
const TIERS = [
  { upTo: HOUR, oneEach: 1 },
  { upTo: DAY, oneEach: 2 * HOUR },
  { upTo: 14 * DAY, oneEach: DAY },
  { upTo: Infinity, oneEach: 30 * DAY },
]

/** The routine backups that a newer one from the same stretch makes needless. Any other kind is kept for good. */
export function surplus<T extends Pick<Backup, 'written' | 'reason'>>(
  backups: readonly T[],
  now: number,
): T[] {
  const stretchOf = ({ written }: T): string => {
    const { oneEach } = TIERS.find(({ upTo }) => now - written < upTo) ?? { oneEach: 1 }
    return `${oneEach} ${Math.floor(written / oneEach)}`
  }
  const routine = backups.filter(({ reason }) => reason === 'routine').sort((a, b) => b.written - a.written)
  return [...Map.groupBy(routine, stretchOf).values()].flatMap((stretch) => stretch.slice(1))
}
