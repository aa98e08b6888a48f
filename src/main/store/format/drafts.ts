import { randomUUID } from 'node:crypto'
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import type { Campaign } from '@shared/engine/campaign'
import { FileFault, unlessFaulty } from '../disk/faults'
import { StateRows } from '../rows/state-rows'
import { buildTables } from './connection'

/** Writes a whole file at `draft`, where there is none yet. */
export type Build = (draft: string) => void

const DRAFT = /^\.manaboard-(\d+)-[\da-f-]{36}\.tmp/

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** A draft is named for its process, so that what a killed one left can be told from work in hand. */
function sweepDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = DRAFT.exec(name)?.[1]
    if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true })
  }
}

function flush(path: string): void {
  const file = openSync(path, 'r+')
  try {
    fsyncSync(file)
  } finally {
    closeSync(file)
  }
}

/** Builds a file beside `path` under another name, so that a crash never leaves half of one. */
export function withDraft(path: string, build: Build, use: (draft: string) => void): void {
  const folder = dirname(path)
  // SQLite would report a missing folder as one that is read-only.
  statSync(folder)
  unlessFaulty(() => sweepDrafts(folder))
  const draft = join(folder, `.manaboard-${process.pid}-${randomUUID()}.tmp`)
  try {
    build(draft)
    flush(draft)
    use(draft)
  } finally {
    for (const part of ['', '-journal']) rmSync(draft + part, { force: true })
  }
}

/** Unlike a rename, a link fails if another process has just made the file. Not every disk has links. */
export function publish(draft: string, path: string): void {
  // A journal left by an earlier file of this name would be played into the new one.
  if (!existsSync(path)) rmSync(`${path}-journal`, { force: true })
  try {
    linkSync(draft, path)
  } catch {
    if (existsSync(path)) throw new FileFault('exists')
    renameSync(draft, path)
  }
}

/** It never replaces a file. */
export function placeNew(path: string, build: Build): void {
  if (existsSync(path)) throw new FileFault('exists')
  withDraft(path, build, (draft) => publish(draft, path))
}

export function writeCampaign(draft: string, campaign: Campaign): void {
  const db = new Database(draft)
  try {
    db.transaction(() => {
      buildTables(db)
      new StateRows(db).write(campaign)
    })()
  } finally {
    db.close()
  }
}
