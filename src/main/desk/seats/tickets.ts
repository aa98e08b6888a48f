import { randomBytes, timingSafeEqual } from 'node:crypto'
import { dequal } from 'dequal'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { Campaign } from '@shared/engine/campaign'
import type { Push } from '@shared/protocol/requests'
import { wholeParty } from '@shared/world/creatures/roster'
import type { CampaignFile } from '../../store/campaign-file'
import type { Desk } from '../desk'
import type { SeatBook, Ticket } from './book'

const NO_SEAT = refuse('noSeat', 'There is no such seat.')

const newToken = (): string => randomBytes(16).toString('hex')

/** Whose each token is. Every answer is true of the campaign as it stands at that moment. */
export class Tickets {
  private all: Ticket[] = []
  private live: Ticket[] = []
  private seen: { file?: CampaignFile; campaign?: Campaign } | undefined
  /** Whether an id may have passed to someone else, which only the log can tell. */
  private inDoubt = true

  constructor(
    private readonly desk: Desk,
    private readonly book: SeatBook,
  ) {}

  notice(push: Push): void {
    if (push.type === 'snapshot' || (push.type === 'commit' && push.othersChanged)) this.inDoubt = true
    const characters = this.desk.file?.campaign.characters ?? {}
    if (this.live.some(({ who }) => who !== null && !(who in characters))) this.inDoubt = true
  }

  /** Those of the open campaign: its party's in order, and then the television's. */
  inUse(): Ticket[] {
    const { file } = this.desk
    if (this.seen && this.seen.file === file && this.seen.campaign === file?.campaign) return this.live
    if (!this.seen || this.seen.file !== file) {
      this.all = this.book.read().tickets
      this.inDoubt = true
    }
    const live = file ? this.reconcile(file) : []
    // A file that cannot be read just now admits nobody, and is tried again.
    if (live) this.seen = { file, campaign: file?.campaign }
    return (this.live = live ?? [])
  }

  /** In whichever campaign. */
  find(token: string): Ticket | undefined {
    this.inUse()
    const offered = Buffer.from(token)
    return this.all.find(
      (one) => one.token.length === offered.length && timingSafeEqual(Buffer.from(one.token), offered),
    )
  }

  revoke(who: string | null): Refusal | undefined {
    const old = this.inUse().find((one) => one.who === who)
    if (!old) return NO_SEAT
    const renewed = { ...old, token: newToken() }
    this.live = this.live.map((one) => (one === old ? renewed : one))
    return this.keep(
      old.campaign,
      this.of(old.campaign).map((one) => (one === old ? renewed : one)),
    )
  }

  private of(campaign: string): Ticket[] {
    return this.all.filter((one) => one.campaign === campaign)
  }

  private keep(campaign: string, tickets: Ticket[]): Refusal | undefined {
    this.all = [...this.all.filter((one) => one.campaign !== campaign), ...tickets]
    return this.book.keepTickets(campaign, tickets)
  }

  /** Drops the tickets of those who have gone, and issues those that are lacking. */
  private reconcile(file: CampaignFile): Ticket[] | undefined {
    const campaign = file.ownedId()
    if (campaign === null) return undefined
    const old = this.of(campaign)
    const seated = [...wholeParty(file.campaign).map(({ id }) => id), null]
    const tickets = file.readLog((log) => {
      const arrivalOf = (who: string | null): string => (who === null ? '' : log.arrivalMark(who))
      const kept = old.filter(
        ({ who, arrival }) =>
          (who === null || who in file.campaign.characters) && (!this.inDoubt || arrival === arrivalOf(who)),
      )
      const lacking = seated.filter((who) => !kept.some((one) => one.who === who))
      return [
        ...kept,
        ...lacking.map((who) => ({ token: newToken(), campaign, who, arrival: arrivalOf(who) })),
      ]
    })
    if (isRefusal(tickets)) return undefined
    this.inDoubt = false
    // A home that cannot be written costs only new codes at the next launch.
    if (!dequal(tickets, old)) this.keep(campaign, tickets)
    return seated.flatMap((who) => tickets.filter((one) => one.who === who))
  }
}
