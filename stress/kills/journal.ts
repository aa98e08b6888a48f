import { readFileSync } from 'node:fs'

const LONGEST_WAIT_MS = 200

/** SQLite fills in a journal's header just before it overwrites the file: only then is the journal hot. */
export function journalOf(path) {
  try {
    return readFileSync(`${path}-journal`)[0] ? 'hot' : 'begun'
  } catch (error) {
    if (error.code === 'ENOENT') return 'none'
    throw error
  }
}

/** Spins, because the moment is over sooner than a timer can fire. */
export function waitUntilHot(path) {
  const deadline = performance.now() + LONGEST_WAIT_MS
  while (journalOf(path) !== 'hot' && performance.now() < deadline);
}
