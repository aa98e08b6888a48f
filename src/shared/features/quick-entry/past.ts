import type { Line } from '../../kernel/line'
import type { Usage } from '../../kernel/phrase'
import type { Correction } from '../corrections/model'

/** What a line may ask of the log, rather than of the table. */
export type AboutThePast = { type: 'correct'; correction: Correction } | { type: 'undoTo'; entry: number }

export const PAST_USAGE: readonly Usage[] = [
  { usage: 'amend #N LINE', help: 'Put another act in the place of entry N, and keep what came after' },
  { usage: 'strike #N', help: 'Go on as if entry N had not happened' },
  { usage: 'insert #N LINE', help: 'Put an act in before entry N' },
  { usage: 'replay #N', help: 'Play again the acts that were taken out of Redo along with entry N' },
  { usage: 'undo to #N', help: 'Take back every act after entry N' },
]

function parseEntry(text: string): number | undefined {
  const entry = Number(/^# ?(\d{1,9})$/.exec(text)?.[1])
  return entry > 0 ? entry : undefined
}

const readEntry = (line: Line): number => line.need('an entry’s number, such as #12', parseEntry) ?? 0

/** The inner line is left unread, since its names are those of the campaign as it stood then. */
export function readAboutThePast(line: Line): AboutThePast | undefined {
  const how = line.take('amend', 'strike', 'insert', 'replay', 'undo')
  if (!how) return undefined
  if (how === 'undo') return line.take('to') && { type: 'undoTo', entry: readEntry(line) }
  const entry = readEntry(line)
  if (how === 'strike' || how === 'replay') return { type: 'correct', correction: { how, entry } }
  return { type: 'correct', correction: { how, entry, line: line.name('the act') } }
}
