import { lstatSync, readlinkSync, realpathSync, statSync, type BigIntStats } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { FileFault, unlessFaulty } from './faults'

const MOST_LINKS = 40

/** Where a path leads once links are followed, even if nothing is there. */
export function realPathOf(given: string, links = 0): string {
  const path = resolve(given)
  const real = unlessFaulty(() => realpathSync.native(path))
  if (real !== undefined || dirname(path) === path) return real ?? path
  const folder = realPathOf(dirname(path), links)
  const isLink = links < MOST_LINKS && unlessFaulty(() => lstatSync(path).isSymbolicLink())
  return isLink ? realPathOf(resolve(folder, readlinkSync(path)), links + 1) : join(folder, basename(path))
}

const statsOf = (path: string): BigIntStats | undefined =>
  unlessFaulty(() => statSync(path, { bigint: true }))

export const inodeOf = (path: string): bigint | undefined => statsOf(path)?.ino

export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [statsOf(one), statsOf(other)]
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev
}

const signature = ({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string =>
  `${ino} ${size} ${mtimeNs} ${ctimeNs}`

/** Changes with any write, even one that puts the file's date back as it was. */
export function signatureOf(path: string): string {
  const stats = statsOf(path)
  return stats ? signature(stats) : 'missing'
}

/** Tells what has become of the file at a path. SQLite alone would go on with one that is no longer there. */
export class FileWatch {
  /** As at the last look. */
  signature: string
  private readonly inode: bigint

  constructor(private readonly path: string) {
    const stats = statSync(path, { bigint: true })
    this.inode = stats.ino
    this.signature = signature(stats)
  }

  /** Whether anything has written to it since the last look. Throws if it is not the same file at all. */
  look(): boolean {
    const now = statsOf(this.path)
    if (!now) throw new FileFault('moved')
    if (now.ino !== this.inode) throw new FileFault('replaced')
    const before = this.signature
    this.signature = signature(now)
    return this.signature !== before
  }
}
