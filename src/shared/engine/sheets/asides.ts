import { z } from 'zod'
import { LIMITS } from '../../base/limits'
import { allOf } from '../../base/words'
import type { Sheet } from './sheet'

/** What a file says of a character that Manaboard has no field for: "Spot" and "+7". */
export const asides = z.array(z.object({ label: z.string(), text: z.string() }))

/** The lines that were `kept`, then those of a file's Notes that are not among them. */
function joined(kept: string, written = ''): string {
  if (!kept) return written
  const had = new Set(kept.split('\n').map((line) => line.trim()))
  return [kept, ...written.split('\n').filter((line) => line.trim() && !had.has(line.trim()))].join('\n')
}

/** Gives each a line in Notes, in place of the line that it had before. Other lines are the GM's, and stay. */
export function withAsides(
  sheet: Sheet,
  given: z.output<typeof asides> = [],
  kept = '',
): { sheet: Sheet; doubts: string[] } {
  if (given.length === 0 && sheet.notes === undefined) return { sheet, doubts: [] }
  const texts = new Map<string, string>()
  for (const { label, text } of given) {
    const earlier = texts.get(label)
    texts.set(label, earlier ? `${earlier}, ${text}` : text)
  }
  const both = joined(kept, sheet.notes)
  const fits = both.length <= LIMITS.noteLength
  let notes = fits ? both : kept
  const unfitted = fits ? [] : ['the file’s notes']
  for (const [label, text] of texts) {
    const lines = notes ? notes.split('\n') : []
    const at = lines.findLastIndex((line) => line.toLowerCase().startsWith(`${label.toLowerCase()}: `))
    lines[at < 0 ? lines.length : at] = `${label}: ${text}`
    const longer = lines.join('\n')
    if (longer.length > LIMITS.noteLength) unfitted.push(label)
    else notes = longer
  }
  const doubts =
    unfitted.length > 0 ? [`${sheet.name ?? ''} has no room in Notes for ${allOf(unfitted)}.`] : []
  return { sheet: { ...sheet, notes }, doubts }
}
