/** How the page and the browser host keep a request from being carried out long after it was made. */

/** How long a request may go unanswered before contact counts as lost. */
export const PATIENCE_MS = 3000

/** The moment, on the host's clock, after which a request must not be begun. Scripts may leave it out. */
export const DEADLINE_HEADER = 'Manaboard-Deadline'

/** A pulse shows that the host is alive, and tells its clock. It is binary, where every push is text. */
export const makePulse = (now: number): ArrayBuffer => Float64Array.of(now).buffer

export const readPulse = (pulse: ArrayBuffer): number => new Float64Array(pulse)[0] ?? 0
