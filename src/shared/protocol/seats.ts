import { z } from 'zod'
import { envelope } from '../engine/apply'
import type { Proposal } from '../features/seats/model'

const key = z.string().max(200)

/** What the GM's page can ask about the seats. Nothing here is served on the seats' own port. */
export const SEAT_REQUESTS = {
  seats: z.object({}),
  /** `address` is one of the state's `addresses`. With the seats already open, this moves them. */
  openSeats: z.object({ address: z.string().max(100), keepOpen: z.boolean().default(false) }),
  closeSeats: z.object({}),
  /** Gives the seat a new code. A null `who` is the television. */
  revokeSeat: z.object({ who: z.string().nullable() }),
  /** Runs the proposal's own command, or the one that the GM has edited or answered. */
  takeProposal: z.object({ key, command: envelope.optional() }),
  declineProposal: z.object({ key }),
}

export interface Seat {
  who: string
  name: string
  url: string
  /** Real time, in milliseconds since 1970. */
  lastContact: number | null
  connected: boolean
}

export interface WaitingProposal {
  key: string
  who: string
  name: string
  words: string
  proposal: Proposal
}

export interface SeatsState {
  open: boolean
  /** This machine's own, the likeliest first. Empty until `seats` has been asked for or they are open. */
  addresses: string[]
  /** The one in use, or else the one that was used last. */
  address: string | null
  /** The seats are open, or are to be kept so, at an address that this machine does not have. */
  addressGone: boolean
  keepOpen: boolean
  seats: Seat[]
  /** The address of the players' screen. */
  television: string | null
  /** The oldest first. */
  waiting: WaitingProposal[]
}

export interface SeatsAnswer {
  kind: 'seats'
  seats: SeatsState
}
