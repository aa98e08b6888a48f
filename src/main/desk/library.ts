import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { sync as writeFileAtomic } from 'write-file-atomic'
import { z } from 'zod'
import type { Refusal } from '@shared/base/refusal'
import type { Listed } from '@shared/protocol/requests'
import { unlessFaulty, withFile } from '../store/disk/faults'
import { EXTENSION, fileNameFor, titleOf } from '../store/disk/file-names'
import { peek } from '../store/format/connection'
import { readHeading } from '../store/format/heading'

const MOST_RECENT = 10

type List = 'recent' | 'unlisted'

const without = (paths: string[], path: string): string[] => paths.filter((other) => other !== path)

/** A campaign that cannot be read just now goes by its file's name. */
function listed(path: string): Listed {
  const title = unlessFaulty(() => peek(path, readHeading, { waitMs: 100 }).title)
  return { path, title: title ?? titleOf(path) }
}

/** The campaigns that the GM can pick from: those opened lately, and those in the home folder. */
export class Library {
  private readonly watchers = new Set<() => void>()

  constructor(private readonly home: string) {}

  /** Calls the listener whenever the recent campaigns, or their titles, may have changed. */
  watch(listener: () => void): void {
    this.watchers.add(listener)
  }

  noteChange(): void {
    for (const watcher of this.watchers) watcher()
  }

  /** Latest first, whether or not they are still there. */
  recentPaths(): string[] {
    return this.read('recent')
  }

  recent(): Listed[] {
    return this.recentPaths().filter(existsSync).map(listed)
  }

  all(): Listed[] {
    return this.paths().map(listed)
  }

  has(path: string): boolean {
    return this.paths().includes(path)
  }

  /** A home that cannot be written costs only the list, so that is not reported. */
  remember(path: string): void {
    this.write('recent', [...new Set([path, ...this.recentPaths()])].slice(0, MOST_RECENT))
    const unlisted = this.read('unlisted')
    if (unlisted.includes(path)) this.write('unlisted', without(unlisted, path))
    this.noteChange()
  }

  /** Until it is next opened. */
  unlist(path: string): Refusal | undefined {
    const fault =
      this.write('unlisted', [...this.read('unlisted').filter(existsSync), path]) ??
      this.write('recent', without(this.recentPaths(), path))
    this.noteChange()
    return fault
  }

  /** A path in the home folder that no campaign has yet. */
  freePath(title: string): string {
    mkdirSync(this.home, { recursive: true })
    for (let copy = 1; ; copy++) {
      const path = resolve(this.home, `${fileNameFor(title)}${copy > 1 ? ` ${copy}` : ''}${EXTENSION}`)
      if (!existsSync(path)) return path
    }
  }

  private paths(): string[] {
    const names = unlessFaulty(() => readdirSync(this.home)) ?? []
    const unlisted = this.read('unlisted')
    const atHome = names
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => resolve(this.home, name))
      .filter((path) => !unlisted.includes(path))
    return [...new Set([...this.recentPaths(), ...atHome])].filter(existsSync)
  }

  private read(list: List): string[] {
    try {
      return z.array(z.string()).parse(JSON.parse(readFileSync(join(this.home, `${list}.json`), 'utf8')))
    } catch {
      // The list is a convenience, and starts again if it is missing or spoilt.
      return []
    }
  }

  private write(list: List, paths: string[]): Refusal | undefined {
    const file = join(this.home, `${list}.json`)
    return withFile(file, () => {
      mkdirSync(this.home, { recursive: true })
      writeFileAtomic(file, JSON.stringify(paths, null, 2))
      return undefined
    })
  }
}
