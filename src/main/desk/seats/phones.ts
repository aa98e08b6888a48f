import { isRefusal, refuse, validate, type Refusal } from '@shared/base/refusal'
import type { Campaign } from '@shared/engine/campaign'
import { playersView } from '@shared/features/players/view'
import {
  castChoice,
  proposing,
  type SeatOdds,
  type SeatPush,
  type SeatView,
} from '@shared/features/seats/model'
import { seatOdds } from '@shared/features/seats/odds'
import { proposalWords } from '@shared/features/seats/proposals'
import { seatView } from '@shared/features/seats/view'
import type { Seat } from '@shared/protocol/seats'
import type { Desk } from '../desk'
import { Lines } from './lines'
import type { Proposals } from './proposals'
import type { Line, SeatService } from './service'
import type { Tickets } from './tickets'

const NOT_OPEN = refuse('noCampaign', 'The GM does not have your game open.')

/** The players' side of the seats. */
export class Phones implements SeatService {
  readonly lines = new Lines((token) => this.viewFor(token))
  private readonly lastContact = new Map<string, number>()
  private readonly views = new WeakMap<Campaign, Map<string, SeatView | null>>()

  constructor(
    private readonly desk: Desk,
    private readonly tickets: Tickets,
    private readonly proposals: Proposals,
    private readonly onChange: () => void,
  ) {}

  contactOf(token: string): Pick<Seat, 'lastContact' | 'connected'> {
    return { lastContact: this.lastContact.get(token) ?? null, connected: this.lines.has(token) }
  }

  admit(token: string): 'seat' | 'television' | undefined {
    const ticket = this.tickets.find(token)
    if (!ticket) return undefined
    // A seat that is connected needs no time, and the console no push for each request.
    if (!this.lines.has(token)) this.noteContact(token)
    return ticket.who === null ? 'television' : 'seat'
  }

  watch(token: string, line: Line): () => void {
    this.lines.add(token, line)
    this.noteContact(token)
    return () => {
      this.lines.remove(token, line)
      this.noteContact(token)
    }
  }

  odds(token: string, asked: unknown): SeatOdds | Refusal {
    const choice = validate(castChoice, asked)
    if (isRefusal(choice)) return choice
    return this.seated(token, (campaign, who) => seatOdds(campaign, who, choice))
  }

  propose(token: string, sent: unknown): { kind: 'proposed' } | Refusal {
    const given = validate(proposing, sent)
    if (isRefusal(given)) return given
    const { key: phoneKey, proposal } = given
    const refusal = this.seated(token, (campaign, who) => {
      const words = proposalWords(proposal, this.viewOf(campaign, who)?.activities)
      return this.proposals.add(campaign, { token, who, phoneKey, proposal, words })
    })
    if (!refusal) this.onChange()
    return refusal ?? { kind: 'proposed' }
  }

  private noteContact(token: string): void {
    this.lastContact.set(token, Date.now())
    this.onChange()
  }

  private seated<T>(token: string, work: (campaign: Campaign, who: string) => T): T | Refusal {
    const who = this.tickets.inUse().find((one) => one.token === token)?.who
    return who && this.desk.file ? work(this.desk.file.campaign, who) : NOT_OPEN
  }

  private viewFor(token: string): string | undefined {
    const ticket = this.tickets.find(token)
    if (!ticket) return undefined
    const file = this.tickets.inUse().includes(ticket) ? this.desk.file : undefined
    if (ticket.who === null) return JSON.stringify(file ? playersView(file.campaign) : null)
    const push: SeatPush = file
      ? { view: this.viewOf(file.campaign, ticket.who), proposed: this.proposals.shownTo(token, file) }
      : { view: null, proposed: [] }
    return JSON.stringify(push)
  }

  /** Made once for each state of the campaign, however often a phone comes and goes. */
  private viewOf(campaign: Campaign, who: string): SeatView | null {
    const made = this.views.get(campaign) ?? new Map<string, SeatView | null>()
    const view = made.get(who) ?? seatView(campaign, who)
    this.views.set(campaign, made.set(who, view))
    return view
  }
}
