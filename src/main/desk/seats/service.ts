import type { Refusal } from '@shared/base/refusal'
import type { SeatOdds } from '@shared/features/seats/model'

/** One open stream to a phone or a television. */
export interface Line {
  send(json: string): void
  /** `gone` if its token is dead, and `replaced` if the seat has too many newer streams. */
  end(why: 'gone' | 'replaced'): void
}

/** All that the seats' server can do. None of it changes the campaign. */
export interface SeatService {
  admit(token: string): 'seat' | 'television' | undefined
  /** Sends the token's view at once and whenever it changes, until the function that it gives is called. */
  watch(token: string, line: Line): () => void
  odds(token: string, choice: unknown): SeatOdds | Refusal
  propose(token: string, proposed: unknown): { kind: 'proposed' } | Refusal
}

export interface SeatServer {
  port: number
  close(): void
}

/** Port 0 stands for any free port. */
export type ServeSeats = (service: SeatService, address: string, port: number) => Promise<SeatServer>
