import { randomUUID } from 'node:crypto'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { apply, type Envelope } from '@shared/engine/apply'
import type { Campaign } from '@shared/engine/campaign'
import { stands } from '@shared/engine/events'
import type { Proposal, Proposed } from '@shared/features/seats/model'
import { commandFor } from '@shared/features/seats/proposals'
import { resultFor } from '@shared/features/seats/result'
import type { Halt } from '@shared/kernel/question'
import type { Done } from '@shared/protocol/requests'
import type { WaitingProposal } from '@shared/protocol/seats'
import type { CampaignFile } from '../../store/campaign-file'
import type { Desk } from '../desk'
import { systemDice } from '../dice'
import type { Ticket } from './book'
import { digestOf, type Held, type Tray, type Trays } from './trays'

const MOST_WAITING = 5
/** How many that are settled a phone is shown, and how many of its keys cannot be used again. */
const MOST_SHOWN = 5
const MOST_REMEMBERED = 100

const CORRECTED = 'The GM has since corrected this.'
const INTERRUPTED = 'Manaboard stopped just as the GM was taking this.'
const TOO_MANY = refuse('limit', `The GM has ${MOST_WAITING} of your proposals waiting already.`)
const SETTLED = refuse('settled', 'That proposal is no longer waiting.')

interface Offer {
  token: string
  who: string
  phoneKey: string
  proposal: Proposal
  words: string
}

interface Waiting {
  token: string
  who: string
  tray: Tray
  held: Held
}

const isWaiting = ({ state }: Held): boolean => state === 'waiting'

/** It goes last, because a phone shows the one that was settled most lately. */
const settled = ({ held: all }: Tray, held: Held, how: Pick<Held, 'state' | 'taken'>): Held[] => [
  ...all.filter((one) => one !== held),
  { ...held, ...how },
]

/** What the players have proposed. It is kept in the home folder, outside the campaign and its undo. */
export class Proposals {
  /** By token, for as long as one campaign is open: another Manaboard may have it in between. */
  private read: { file: CampaignFile | undefined; trays: Map<string, Tray> } | undefined

  constructor(
    private readonly desk: Desk,
    private readonly trays: Trays,
    private readonly seated: () => Ticket[],
  ) {}

  /** Only a new one is written, so a phone causes five small writes at most until the GM settles one. */
  add(campaign: Campaign, { token, who, phoneKey, proposal, words }: Offer): Refusal | undefined {
    const tray = this.trayOf(token)
    if (tray.used.includes(phoneKey) || tray.held.some((one) => one.phoneKey === phoneKey)) return undefined
    if (tray.held.filter(isWaiting).length >= MOST_WAITING) return TOO_MANY
    const command = commandFor(campaign, who, proposal)
    if (isRefusal(command)) return command
    const sent = performance.timeOrigin + performance.now()
    tray.held.push({ key: randomUUID(), phoneKey, sent, proposal, words, state: 'waiting' })
    tray.used = [...tray.used, phoneKey].slice(-MOST_REMEMBERED)
    this.keep(token, tray)
    return undefined
  }

  /** Oldest first. */
  waiting(campaign: Campaign): WaitingProposal[] {
    return this.open().map(({ who, held: { key, words, proposal } }) => {
      return { key, who, name: campaign.characters[who]?.name ?? '', words, proposal }
    })
  }

  /** One that meets a refusal or a question goes on waiting. */
  take(key: string, edited?: Envelope): Done | Halt {
    const waiting = this.open().find(({ held }) => held.key === key)
    if (!waiting) return SETTLED
    const outcome = this.putInDoubt(waiting) ?? this.commit(waiting, edited)
    this.keep(waiting.token, waiting.tray)
    return outcome
  }

  decline(key: string): Refusal | undefined {
    const waiting = this.open().find(({ held }) => held.key === key)
    if (!waiting) return SETTLED
    const { token, tray, held } = waiting
    tray.held = settled(tray, held, { state: 'declined' })
    this.keep(token, tray)
    return undefined
  }

  shownTo(token: string, file: CampaignFile): Proposed[] {
    return this.trayOf(token).held.map((one) => ({
      key: one.phoneKey,
      words: one.words,
      ...outcomeOf(one, file),
    }))
  }

  /** The campaign and the tray cannot be written as one, so a crash between them must not leave it waiting. */
  private putInDoubt({ token, tray, held }: Waiting): Refusal | undefined {
    const marked = settled(tray, held, { state: 'unsure' })
    return this.trays.write(token, { ...tray, held: marked }, { fsync: true })
  }

  private commit({ who, tray, held }: Waiting, edited: Envelope | undefined): Done | Halt {
    let before: Campaign | undefined
    const outcome = this.desk.commit((campaign) => {
      before = campaign
      const command = edited ?? commandFor(campaign, who, held.proposal)
      return isRefusal(command) ? command : apply(campaign, command, systemDice)
    })
    if (outcome.kind !== 'done' || !before || !this.desk.file) return outcome
    const { id, written, events } = outcome.entry
    const lines = resultFor(before, this.desk.file.campaign, events, who)
    const taken = { id, written, events: digestOf(events), lines }
    tray.held = settled(tray, held, { state: 'taken', taken })
    return outcome
  }

  /** A home that cannot be written costs only the remembering. */
  private keep(token: string, tray: Tray): void {
    const forgotten = tray.held.filter((one) => !isWaiting(one)).slice(0, -MOST_SHOWN)
    tray.held = tray.held.filter((one) => !forgotten.includes(one))
    this.trays.write(token, tray)
  }

  private trayOf(token: string): Tray {
    const { file } = this.desk
    if (!this.read || this.read.file !== file) this.read = { file, trays: new Map() }
    const tray = this.read.trays.get(token) ?? this.trays.read(token)
    this.read.trays.set(token, tray)
    return tray
  }

  private open(): Waiting[] {
    return this.seated()
      .flatMap(({ token, who }) => {
        const tray = this.trayOf(token)
        return who === null ? [] : tray.held.filter(isWaiting).map((held) => ({ token, who, tray, held }))
      })
      .sort((a, b) => a.held.sent - b.held.sent)
  }
}

/** The log says what has become of a taken one, whoever has undone or corrected it. */
function outcomeOf({ state, taken }: Held, file: CampaignFile): Pick<Proposed, 'state' | 'lines'> {
  if (!taken) return { state, lines: state === 'unsure' ? [INTERRUPTED] : [] }
  const heir = file.readLog((log) => log.heirOf(taken))
  if (isRefusal(heir)) return { state, lines: taken.lines }
  if (!heir || !stands(heir)) return { state: 'undone', lines: [] }
  const isAsTold = heir.id === taken.id || digestOf(heir.events) === taken.events
  return { state, lines: isAsTold ? taken.lines : [CORRECTED] }
}
