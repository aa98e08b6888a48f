import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import sanitize from 'sanitize-filename'
import { sync as writeFileAtomic } from 'write-file-atomic'
import { z } from 'zod'
import type { Listed } from '@shared/api'
import { CAMPAIGN_EXTENSION } from './campaign-argument'
import { withFile } from './store/faults'

export const EXTENSION = `.${CAMPAIGN_EXTENSION}`

const MOST_RECENT = 10

export const fileNameFor = (title: string): string => sanitize(title.slice(0, 50)).trim() || 'Campaign'

export const titleOf = (path: string): string => basename(path, EXTENSION).slice(0, 200).trim() || 'Campaign'

/** The campaigns that the GM can pick from: those opened lately, and those in the home folder. */
export class Library {
  private readonly recentFile: string

  constructor(private readonly home: string) {
    this.recentFile = join(home, 'recent.json')
  }

  /** Latest first, whether or not they are still there. */
  recentPaths(): string[] {
    try {
      return z.array(z.string()).parse(JSON.parse(readFileSync(this.recentFile, 'utf8')))
    } catch {
      // The list is a convenience, and starts again if it is missing or spoilt.
      return []
    }
  }

  recent(): Listed[] {
    return this.recentPaths()
      .filter(existsSync)
      .map((path) => ({ path, title: titleOf(path) }))
  }

  all(): Listed[] {
    const names = existsSync(this.home) ? readdirSync(this.home) : []
    const atHome = names.filter((name) => name.endsWith(EXTENSION)).map((name) => resolve(this.home, name))
    const paths = new Set([...this.recent().map(({ path }) => path), ...atHome])
    return [...paths].map((path) => ({ path, title: titleOf(path) }))
  }

  /** A home that cannot be written costs only the list, so that is not reported. */
  remember(path: string): void {
    const paths = [...new Set([path, ...this.recentPaths()])].slice(0, MOST_RECENT)
    withFile(this.recentFile, () => {
      mkdirSync(this.home, { recursive: true })
      writeFileAtomic(this.recentFile, JSON.stringify(paths, null, 2))
    })
  }

  /** A path in the home folder that no campaign has yet. */
  freePath(title: string): string {
    mkdirSync(this.home, { recursive: true })
    for (let copy = 1; ; copy++) {
      const path = resolve(this.home, `${fileNameFor(title)}${copy > 1 ? ` ${copy}` : ''}${EXTENSION}`)
      if (!existsSync(path)) return path
    }
  }
}
