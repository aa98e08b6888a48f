import { randomUUID } from 'node:crypto'
import { dequal } from 'dequal'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { apply, type Envelope } from '@shared/engine/apply'
import type { Campaign } from '@shared/engine/campaign'
import { stands, type Entry } from '@shared/engine/events'
import type { Proposal, Proposed } from '@shared/features/seats/model'
import { commandFor } from '@shared/features/seats/proposals'
import { resultFor } from '@shared/features/seats/result'
import type { Halt } from '@shared/kernel/question'
import type { Done } from '@shared/protocol/requests'
import type { WaitingProposal } from '@shared/protocol/seats'
import type { CampaignFile } from '../../store/campaign-file'
import type { Desk } from '../desk'
import { systemDice } from '../dice'

const MOST_WAITING = 5
/** Of those that are settled: how many a phone is shown, and how many keys cannot be used again. */
const MOST_SHOWN = 5
const MOST_REMEMBERED = 100

const CORRECTED = 'The GM has since corrected this.'
const TOO_MANY = refuse('limit', `The GM has ${MOST_WAITING} of your proposals waiting already.`)
const SETTLED = refuse('settled', 'That proposal is no longer waiting.')

interface Offer {
  token: string
  who: string
  phoneKey: string
  proposal: Proposal
  words: string
}

interface Held extends Offer {
  /** The GM's key is our own, so that one phone cannot choose another's. */
  key: string
  state: 'waiting' | 'declined' | 'taken'
  taken?: { entry: Entry; lines: string[] }
}

const isWaiting = ({ state }: Held): boolean => state === 'waiting'

/** What the players have proposed, oldest first. It is held in memory, outside the campaign and its undo. */
export class Proposals {
  private held: Held[] = []

  constructor(
    private readonly desk: Desk,
    private readonly isSeated: (token: string) => boolean,
  ) {}

  add(campaign: Campaign, offer: Offer): Refusal | undefined {
    const { token, who, phoneKey, proposal } = offer
    const own = this.of(token)
    if (own.some((one) => one.phoneKey === phoneKey)) return undefined
    if (own.filter(isWaiting).length >= MOST_WAITING) return TOO_MANY
    const command = commandFor(campaign, who, proposal)
    if (isRefusal(command)) return command
    const forgotten = own.filter((one) => !isWaiting(one)).slice(0, -MOST_REMEMBERED)
    this.held = this.held.filter((one) => !forgotten.includes(one))
    this.held.push({ ...offer, key: randomUUID(), state: 'waiting' })
    return undefined
  }

  waiting(campaign: Campaign): WaitingProposal[] {
    return this.open().map(({ key, who, words, proposal }) => {
      return { key, who, name: campaign.characters[who]?.name ?? '', words, proposal }
    })
  }

  /** One that meets a refusal or a question goes on waiting. */
  take(key: string, edited?: Envelope): Done | Halt {
    const held = this.open().find((one) => one.key === key)
    if (!held) return SETTLED
    let before: Campaign | undefined
    const outcome = this.desk.commit((campaign) => {
      before = campaign
      const command = edited ?? commandFor(campaign, held.who, held.proposal)
      return isRefusal(command) ? command : apply(campaign, command, systemDice)
    })
    if (outcome.kind !== 'done' || !before || !this.desk.file) return outcome
    const { entry } = outcome
    held.state = 'taken'
    held.taken = { entry, lines: resultFor(before, this.desk.file.campaign, entry.events, held.who) }
    return outcome
  }

  decline(key: string): Refusal | undefined {
    const held = this.open().find((one) => one.key === key)
    if (!held) return SETTLED
    held.state = 'declined'
    return undefined
  }

  shownTo(token: string, file: CampaignFile): Proposed[] {
    const own = this.of(token)
    const latest = own.filter((one) => !isWaiting(one)).slice(-MOST_SHOWN)
    return own
      .filter((one) => isWaiting(one) || latest.includes(one))
      .map((one) => ({ key: one.phoneKey, words: one.words, ...outcomeOf(one, file) }))
  }

  keepOnly(isAlive: (token: string) => boolean): void {
    this.held = this.held.filter(({ token }) => isAlive(token))
  }

  private of(token: string): Held[] {
    return this.held.filter((one) => one.token === token)
  }

  private open(): Held[] {
    return this.held.filter((one) => isWaiting(one) && this.isSeated(one.token))
  }
}

/** The log says what has become of a taken one, whoever has undone or corrected it. */
function outcomeOf({ state, taken }: Held, file: CampaignFile): Pick<Proposed, 'state' | 'lines'> {
  if (!taken) return { state, lines: [] }
  const heir = file.readLog((log) => log.heirOf(taken.entry))
  if (isRefusal(heir)) return { state, lines: taken.lines }
  if (!heir || !stands(heir)) return { state: 'undone', lines: [] }
  return { state, lines: dequal(heir.events, taken.entry.events) ? taken.lines : [CORRECTED] }
}
