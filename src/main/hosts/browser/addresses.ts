import { randomBytes } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { sync as writeFileAtomic } from 'write-file-atomic'
import { z } from 'zod'

const token = z.string().regex(/^[0-9a-f]{32}$/)
const address = z.object({
  port: z.int().min(1).max(65_535),
  token,
  /** Opens the players' screen, and nothing else. */
  playersToken: token,
})
const kept = address.extend({ campaign: z.string().nullable() })

/** Where a browser host's pages find it. */
export type Address = z.output<typeof address>

const newToken = (): string => randomBytes(16).toString('hex')

/** Port 0 stands for any free port. */
export const newAddress = (port = 0): Address => ({ port, token: newToken(), playersToken: newToken() })

/**
 * The addresses that hosts have had, so that open pages find a host that is started again.
 * Each port has a file of its own, written only by the host that holds the port, so hosts need no lock.
 */
export class AddressBook {
  private readonly folder: string

  constructor(home: string) {
    this.folder = join(home, 'addresses')
  }

  /** Those that last showed this campaign come first, so that two hosts do not swap pages. Then the latest. */
  bestFor(campaign: string | null): Address[] {
    const isFor = (one: { campaign: string | null }): number => Number(one.campaign === campaign)
    return this.names()
      .flatMap((name) => this.read(name) ?? [])
      .toSorted((a, b) => isFor(b) - isFor(a) || b.written - a.written)
      .map(({ port, token, playersToken }) => ({ port, token, playersToken }))
  }

  keep(address: Address, campaign: string | null): void {
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 })
      const path = join(this.folder, `${address.port}.json`)
      writeFileAtomic(path, JSON.stringify({ ...address, campaign }), { mode: 0o600 })
    } catch {
      // A home that cannot be written costs only the reconnecting.
    }
  }

  private names(): string[] {
    try {
      return readdirSync(this.folder).filter((name) => name.endsWith('.json'))
    } catch {
      return []
    }
  }

  private read(name: string): (z.output<typeof kept> & { written: number }) | undefined {
    const path = join(this.folder, name)
    try {
      return { ...kept.parse(JSON.parse(readFileSync(path, 'utf8'))), written: statSync(path).mtimeMs }
    } catch {
      // A spoilt address is as good as none.
      return undefined
    }
  }
}
