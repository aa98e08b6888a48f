import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os'
import { refuse, type Refusal } from '@shared/base/refusal'
import type { SeatsState } from '@shared/protocol/seats'
import type { SeatBook, Settings } from './book'
import type { SeatServer } from './service'

const LOOK_MS = 5000

/** A home router's range first, and loopback last. */
const rank = (address: string): number =>
  address.startsWith('192.168.') ? 0 : address.startsWith('127.') ? 2 : 1

/** A sandbox may forbid the question, and a system may fail it while its network changes. */
function interfaces(): NetworkInterfaceInfo[] {
  try {
    return Object.values(networkInterfaces()).flatMap((faces) => faces ?? [])
  } catch {
    return []
  }
}

function ownAddresses(): string[] {
  const addresses = interfaces()
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address)
  return [...new Set(addresses)].toSorted((a, b) => rank(a) - rank(b))
}

/** Whether anything listens for phones, and where. */
export class Door {
  private server: SeatServer | undefined
  private settings: Settings | undefined
  private looking: NodeJS.Timeout | undefined
  private addresses: string[] = []
  /** Listening takes a moment, so openings and closings wait for each other. */
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly book: SeatBook,
    private readonly serve: (address: string, port: number) => Promise<SeatServer>,
    private readonly onChange: () => void,
  ) {}

  get isOpen(): boolean {
    return this.server !== undefined
  }

  get state(): Pick<SeatsState, 'open' | 'addresses' | 'address' | 'addressGone' | 'keepOpen'> {
    const { isOpen: open, addresses } = this
    const { address, keepOpen } = this.kept
    const addressGone = (open || keepOpen) && address !== null && !addresses.includes(address)
    return { open, addresses, address, addressGone, keepOpen }
  }

  urlOf(token: string): string {
    return `http://${this.kept.address ?? ''}:${this.kept.port}/${token}/`
  }

  look(): void {
    this.addresses = ownAddresses()
  }

  open(address: string, keepOpen: boolean): Promise<Refusal | undefined> {
    return this.inTurn(() => this.listen(address, keepOpen))
  }

  close(): Promise<Refusal | undefined> {
    return this.inTurn(() => {
      this.stop()
      return this.keep({ ...this.kept, keepOpen: false })
    })
  }

  /** At launch. A laptop may join its network later, so a missing address is waited for. */
  async resume(): Promise<void> {
    if (!this.kept.keepOpen) return
    this.keepLooking()
    await this.check()
  }

  /** As Manaboard ends. */
  shut(): void {
    this.stop()
    void this.inTurn(() => this.stop())
  }

  private get kept(): Settings {
    return (this.settings ??= this.book.read())
  }

  private keep(settings: Settings): Refusal | undefined {
    this.settings = settings
    return this.book.keepSettings(settings)
  }

  private inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(work)
    this.queue = result.catch(() => undefined)
    return result
  }

  private async listen(address: string, keepOpen: boolean): Promise<Refusal | undefined> {
    this.look()
    if (!this.addresses.includes(address))
      return refuse(
        'address',
        `The seats need one of this computer’s own addresses: ${this.addresses.join(', ')}.`,
      )
    if (!this.server || address !== this.kept.address) {
      const server = await this.serve(address, this.kept.port)
        .catch(() => this.serve(address, 0))
        .catch(() => undefined)
      if (!server) return refuse('address', `Manaboard is not allowed to listen at ${address}.`)
      this.server?.close()
      this.server = server
    }
    // A home that cannot be written costs only the remembering.
    this.keep({ address, port: this.server.port, keepOpen })
    this.keepLooking()
    return undefined
  }

  private keepLooking(): void {
    this.looking ??= setInterval(() => void this.check().catch(console.error), LOOK_MS).unref()
  }

  private async check(): Promise<void> {
    await this.inTurn(async () => {
      this.look()
      const { address, keepOpen } = this.kept
      if (!this.server && keepOpen && address !== null) await this.listen(address, keepOpen)
    })
    this.onChange()
  }

  private stop(): void {
    clearInterval(this.looking)
    this.server?.close()
    this.server = this.looking = undefined
  }
}
