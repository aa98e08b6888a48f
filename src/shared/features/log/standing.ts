import { stands, type Entry } from '../../engine/events'

/** What happened at the table, in order: nothing undone, struck out or dropped, and no word of a correction. */
export const whatStands = (entries: Iterable<Entry>): IteratorObject<Entry> =>
  Iterator.from(entries).filter((entry) => stands(entry) && entry.corrects === undefined)
