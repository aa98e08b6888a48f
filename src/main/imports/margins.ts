/** The rows that people keep among their characters. In doubt a row is a character, which the preview shows. */
import type { Column } from '@shared/kernel/column'
import { LIMITS } from '@shared/base/limits'

export interface Margin {
  what: 'totals' | 'a heading' | 'a remark'
  /** The cell that tells. */
  text: string
  /** For a heading, whether those under it are outside the party. */
  isOffStage?: boolean
}

/** Not "Max" or "Min", who are people. */
const SUMS =
  /^(grand |party |group )?((sub)?totals?|sum|averages?|avg\.?|mean|median|maximum|minimum|highest|lowest)( level| hp| party level)?:?$/i
const OFF_STAGE =
  /^(other |major |minor )?(npcs|npc's|non-?player characters|villains|enemies|foes|monsters|(retired|dead|deceased|former|inactive)( characters| members| pcs)?)$/i
const ON_STAGE =
  /^(the |main |active |our )?(party|party members|pcs|pc's|players|player characters|characters|heroes|(non-?|spell)?casters|hirelings|henchmen|cohorts|followers|allies|(animal )?companions|familiars|mounts|guests|others)$/i
const RULED_OFF = /^[-=—–_~]{2}|:$/
const LABEL =
  /^((last (updated?|edited|modified|saved)|updated|as of|(generated|exported|printed) (on|by|from|at))\b|(notes?|legend|key|source|n\.?b\.?) ?:)/i
const REMARK = /^([*†#]|\/\/|(legend|notes|page \d+( of \d+)?)$)| = /i

const isSentence = (text: string): boolean => text.split(' ').length > 4 && /(?<![JS]r)[.!]$/.test(text)

function loneCell(text: string): Margin | undefined {
  const words = text
    .replace(/\(.*\)|[^\p{L}'-]|-{2,}/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim()
  if (OFF_STAGE.test(words)) return { what: 'a heading', text, isOffStage: true }
  if (ON_STAGE.test(words) || RULED_OFF.test(text)) return { what: 'a heading', text, isOffStage: false }
  return REMARK.test(text) || isSentence(text) ? { what: 'a remark', text } : undefined
}

/** What a row is, if it is not a character. */
export function marginOf(cells: string[], columns: (Column | undefined)[]): Margin | undefined {
  const filled = cells.filter(Boolean).map((cell) => cell.slice(0, LIMITS.nameLength))
  const name = cells[columns.findIndex((column) => column?.field === 'name')] ?? ''
  // A label stands in for the name, or anywhere in a row that has none.
  const labels = name ? [name.slice(0, LIMITS.nameLength)] : filled
  // Someone called Total has a class or an activity. The average of such a column is #DIV/0!.
  const isSomeone = (): boolean =>
    cells.some((cell, at) => columns[at]?.isText && !SUMS.test(cell) && /^[^#]*\p{L}/u.test(cell))
  const sums = labels.find((text) => SUMS.test(text))
  if (sums && !isSomeone()) return { what: 'totals', text: sums }
  const remark = labels.find((text) => LABEL.test(text))
  if (remark && filled.length <= 2) return { what: 'a remark', text: remark }
  const [text, another] = filled
  return text && !another ? loneCell(text) : undefined
}
