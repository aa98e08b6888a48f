import { dequal } from 'dequal'
import { refuse, type Refusal } from '@shared/base/refusal'
import type { Envelope } from '@shared/engine/apply'
import type { Halt } from '@shared/kernel/question'
import type { Done } from '@shared/protocol/requests'
import type { SeatsAnswer, SeatsState } from '@shared/protocol/seats'
import type { Desk } from '../desk'
import type { Host } from '../host'
import { SeatBook } from './book'
import { Door } from './door'
import { Phones } from './phones'
import { Proposals } from './proposals'
import { Tickets } from './tickets'

/** Long enough for the GM's page to have been painted, and for a run of acts to make one view. */
const LULL_MS = 40

const CLOSED = refuse('seatsClosed', 'The seats are not open.')

/** The GM's side of the seats. While they are closed it does no work. */
export class Seats {
  readonly door: Door
  private readonly tickets: Tickets
  private readonly proposals: Proposals
  private readonly phones: Phones
  private told: SeatsState | undefined
  private lull: NodeJS.Timeout | undefined

  constructor(
    private readonly desk: Desk,
    { home, serveSeats }: Pick<Host, 'home' | 'serveSeats'>,
  ) {
    const book = new SeatBook(home)
    this.tickets = new Tickets(desk, book)
    this.proposals = new Proposals(desk, book.trays, () => (this.door.isOpen ? this.tickets.inUse() : []))
    this.phones = new Phones(desk, this.tickets, this.proposals, () => this.updateSoon())
    this.door = new Door(
      book,
      (address, port) => serveSeats?.(this.phones, address, port) ?? Promise.reject(new Error('No server')),
      () => this.tell(),
    )
    desk.audience.follow((push) => {
      if (push.type !== 'commit' && push.type !== 'snapshot') return
      this.tickets.notice(push)
      this.updateSoon()
    })
  }

  state(): SeatsAnswer | Refusal {
    this.door.look()
    return this.answer()
  }

  async open(address: string, keepOpen: boolean): Promise<SeatsAnswer | Refusal> {
    return (await this.door.open(address, keepOpen)) ?? this.answer()
  }

  async close(): Promise<SeatsAnswer | Refusal> {
    const fault = await this.door.close()
    this.phones.lines.clear()
    return this.answer(fault)
  }

  revoke(who: string | null): SeatsAnswer | Refusal {
    return this.door.isOpen ? this.answer(this.tickets.revoke(who)) : CLOSED
  }

  take(key: string, command?: Envelope): Done | Halt {
    const outcome = this.proposals.take(key, command)
    this.tell()
    return outcome
  }

  decline(key: string): SeatsAnswer | Refusal {
    return this.answer(this.proposals.decline(key))
  }

  shut(): void {
    clearTimeout(this.lull)
    this.door.shut()
    this.phones.lines.clear()
  }

  /** Every page is told, even of a change that could not be written down. */
  private answer(fault?: Refusal): SeatsAnswer | Refusal {
    const seats = this.tell()
    this.updateSoon()
    return fault ?? { kind: 'seats', seats }
  }

  private tell(): SeatsState {
    const seats = this.present()
    if (dequal(seats, this.told)) return seats
    this.told = seats
    this.desk.audience.push({ type: 'seats', seats })
    return seats
  }

  private present(): SeatsState {
    const { door, phones } = this
    const campaign = door.isOpen ? this.desk.file?.campaign : undefined
    if (!campaign) return { ...door.state, seats: [], television: null, waiting: [] }
    const tickets = this.tickets.inUse()
    const television = tickets.find(({ who }) => who === null)
    return {
      ...door.state,
      seats: tickets.flatMap(({ who, token }) => {
        const sitter = who === null ? undefined : campaign.characters[who]
        return sitter
          ? { who: sitter.id, name: sitter.name, url: door.urlOf(token), ...phones.contactOf(token) }
          : []
      }),
      television: television ? door.urlOf(television.token) : null,
      waiting: this.proposals.waiting(campaign),
    }
  }

  private updateSoon(): void {
    if (!this.door.isOpen) return
    this.lull ??= setTimeout(() => {
      this.lull = undefined
      this.update().catch(console.error)
    }, LULL_MS).unref()
  }

  private async update(): Promise<void> {
    if (!this.door.isOpen) return
    this.tell()
    await this.phones.lines.refreshAll()
  }
}
