import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { CastChoice, Proposal, SeatOdds } from '@shared/features/seats/model'

const PATIENCE_MS = 8000
const FORBIDDEN = 403
const TOO_MANY = 429

/** The code of a refusal that says nothing of what was asked, so that asking again may do. */
export const UNANSWERED = 'unanswered'

async function post<Answer>(verb: string, body: object): Promise<Answer | Refusal> {
  try {
    const response = await fetch(verb, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    if (response.status === TOO_MANY) return refuse(UNANSWERED, 'That was too quick. Try again in a moment.')
    const answer: unknown = await response.json()
    if (response.ok || isRefusal(answer)) return answer as Answer | Refusal
  } catch {
    // A request that was lost and a reply that was lost look alike from here.
  }
  return refuse(UNANSWERED, 'The GM’s laptop did not answer. It is safe to try again.')
}

export const askOdds = (choice: CastChoice): Promise<SeatOdds | Refusal> => post('odds', choice)

export const propose = (form: { key: string; proposal: Proposal }): Promise<{ kind: 'proposed' } | Refusal> =>
  post('propose', form)

export const isRevoked = (): Promise<boolean> =>
  fetch(location.href, { cache: 'no-store' }).then(
    ({ status }) => status === FORBIDDEN,
    () => false,
  )
