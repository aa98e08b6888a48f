import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sync as writeFileAtomic } from 'write-file-atomic'
import { z } from 'zod'
import type { Refusal } from '@shared/base/refusal'
import { withFile } from '../../store/disk/faults'
import { Trays } from './trays'

const ticket = z.object({
  token: z.string().regex(/^[0-9a-f]{32}$/),
  campaign: z.string(),
  /** Null for the television. */
  who: z.string().nullable(),
  /** Tells this character from any other that has had its id. */
  arrival: z.string(),
})
export type Ticket = z.output<typeof ticket>

const settings = z.object({
  address: z.string().nullable().default(null),
  /** 0 stands for any free port. */
  port: z.int().min(0).max(65_535).default(0),
  keepOpen: z.boolean().default(false),
})
export type Settings = z.output<typeof settings>

const book = settings.extend({ tickets: z.array(ticket).default([]) })
type Book = z.output<typeof book>

/** What the home folder remembers of the seats. It is read before each write, as another Manaboard may share it. */
export class SeatBook {
  readonly trays: Trays
  private readonly path: string

  constructor(private readonly home: string) {
    this.path = join(home, 'seats.json')
    this.trays = new Trays(home)
  }

  read(): Book {
    try {
      return book.parse(JSON.parse(readFileSync(this.path, 'utf8')))
    } catch {
      // A missing or spoilt book leaves the seats closed, and every old code dead.
      return book.parse({})
    }
  }

  keepSettings(kept: Settings): Refusal | undefined {
    return this.write({ ...kept, tickets: this.read().tickets })
  }

  keepTickets(campaign: string, tickets: Ticket[]): Refusal | undefined {
    const old = this.read()
    const others = old.tickets.filter((one) => one.campaign !== campaign)
    const kept = [...others, ...tickets]
    for (const { token } of old.tickets)
      if (!kept.some((one) => one.token === token)) this.trays.remove(token)
    return this.write({ ...old, tickets: kept })
  }

  private write(contents: Book): Refusal | undefined {
    return withFile(this.path, () => {
      mkdirSync(this.home, { recursive: true })
      writeFileAtomic(this.path, JSON.stringify(contents, null, 2), { mode: 0o600 })
      return undefined
    })
  }
}
