import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, statSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { sync as writeFileAtomic } from 'write-file-atomic'
import { z } from 'zod'
import type { Refusal } from '@shared/base/refusal'
import { proposal } from '@shared/features/seats/model'
import { withFile } from '../../store/disk/faults'

/** It holds no character's id, as undo frees those: the seat's token says whose it is. */
const held = z.object({
  /** The GM's key is our own, so that one phone cannot choose another's. */
  key: z.string(),
  phoneKey: z.string(),
  /** Real time, by which all the seats' proposals are put in order. */
  sent: z.number(),
  proposal,
  words: z.string(),
  state: z.enum(['waiting', 'declined', 'taken', 'unsure']),
  /** Its entry in the log, a digest of that entry's events, and what the player was told. */
  taken: z
    .object({ id: z.number(), written: z.number(), events: z.string(), lines: z.array(z.string()) })
    .optional(),
})
export type Held = z.output<typeof held>

const tray = z.object({
  held: z.array(held).default([]),
  /** The phone's latest keys, which propose nothing if they come again. */
  used: z.array(z.string()).default([]),
})
export type Tray = z.output<typeof tray>

export const digestOf = (data: unknown): string =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex')

/** Each seat's proposals, in a small file of its own in the home folder. */
export class Trays {
  private readonly folder: string

  constructor(home: string) {
    this.folder = join(home, 'proposals')
  }

  read(token: string): Tray {
    try {
      return tray.parse(JSON.parse(readFileSync(this.pathOf(token), 'utf8')))
    } catch {
      // A seat that has proposed nothing has no file, and a spoilt one is no better.
      return tray.parse({})
    }
  }

  /**
   * Waits for the disk only with `fsync`. What cannot be written is removed, so that it is never read
   * out of date, and the refusal is for when that fails too.
   */
  write(token: string, contents: Tray, { fsync = false } = {}): Refusal | undefined {
    const path = this.pathOf(token)
    const fault = withFile(path, () => {
      mkdirSync(this.folder, { recursive: true })
      writeFileAtomic(path, JSON.stringify(contents), { mode: 0o600, fsync })
      return undefined
    })
    return fault && this.remove(token)
  }

  remove(token: string): Refusal | undefined {
    const path = this.pathOf(token)
    return withFile(path, () => {
      // Whatever else has its name is never read as a tray, so it can stay.
      if (existsSync(path) && statSync(path).isFile()) unlinkSync(path)
      return undefined
    })
  }

  /** Others may be able to list the folder, so a name does not give the token away. */
  private pathOf(token: string): string {
    return join(this.folder, `${digestOf(token).slice(0, 16)}.json`)
  }
}
