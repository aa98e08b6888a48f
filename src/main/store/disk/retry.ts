const RETRY_MS = 4000

/** Work on a long campaign is slow, and trying again must not take up all our time. */
const REST_FOR_WORK = 50

/**
 * When to repeat an attempt that began at `began` and has just failed, by `performance.now()`.
 * Nothing tells us when a disk has room again, or a folder can be written.
 */
export function retryTime(began: number): number {
  const now = performance.now()
  return now + Math.max(RETRY_MS, (now - began) * REST_FOR_WORK)
}
