/** How the page and the browser host keep in touch, and keep a request from being carried out long after it was made. */

/** How long a request may go unanswered before contact counts as lost. */
export const PATIENCE_MS = 3000

/** The moment, on the host's clock, after which a request must not be begun. Scripts may leave it out. */
export const DEADLINE_HEADER = 'Manaboard-Deadline'

/** A request goes up the socket, which is 3 ms quicker than a POST, unless it is longer than this: an import, say. */
export const MOST_SOCKET_CHARACTERS = 16_384

/** A pulse shows that the host is alive, and tells its clock. It is binary, where every push is text. */
export const makePulse = (now: number): ArrayBuffer => Float64Array.of(now).buffer

export const readPulse = (pulse: ArrayBuffer): number => new Float64Array(pulse)[0] ?? 0

/** A request on the socket. Its reply bears the same ticket. */
export interface Call {
  ticket: number
  deadline: number
  json: string
}

export const makeCall = ({ ticket, deadline, json }: Call): string =>
  `${ticket} ${Math.round(deadline)} ${json}`

export function readCall(text: string): Call | undefined {
  const [, ticket, deadline, json] = /^(\d+) (\d+) (.*)$/s.exec(text) ?? []
  return json === undefined ? undefined : { ticket: Number(ticket), deadline: Number(deadline), json }
}

/** The JSON is empty if the call came too late. */
type CallAnswer = Pick<Call, 'ticket' | 'json'>

export const makeAnswer = ({ ticket, json }: CallAnswer): string => `${ticket} ${json}`

/** Gives nothing for a push, which never begins with a number. */
export function readAnswer(text: string): CallAnswer | undefined {
  const [, ticket, json] = /^(\d+) (.*)$/s.exec(text) ?? []
  return json === undefined ? undefined : { ticket: Number(ticket), json }
}
