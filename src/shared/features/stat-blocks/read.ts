/** Reads a pasted stat block. Whatever does not become a figure stays in the notes. */
import { meansNothing } from '../../base/cells'
import { LIMITS } from '../../base/limits'
import { range } from '../../base/range'
import { refuse, type Refusal } from '../../base/refusal'
import { monster, type Monster } from '../../world/bestiary/model'
import { oneLine, partsOf, type Label, type Part } from './labels'
import { withProse } from './prose'
import { tidied } from './tidy'
import { READERS, REPEATABLE } from './values'

const MOST_COLUMNS = 12
const someFigures = monster.partial()

/** The name, and what else the heading says. An adventure's runs on: "Grik, male goblin Rog3:". */
function readHeading(heading: string): { name: string; rest: string[] } {
  const [first = '', ...lines] = heading.split('\n').map(oneLine).filter(Boolean)
  const end = heading.includes(':') ? first.search(/[,:]| \(\d/) : -1
  const name = end < 0 ? first.replace(/;$/, '') : first.slice(0, end).trim()
  if (name.length > LIMITS.nameLength) return { name: '', rest: [first, ...lines] }
  const rest = oneLine([first.slice(name.length), ...lines].join(' ')).replace(/^[,:;] ?|[:;]$/g, '')
  return { name, rest: [rest] }
}

/** Books set a heading in capitals. */
const unshouted = (name: string): string =>
  /\p{Ll}/u.test(name) ? name : name.replace(/(?<=[\p{L}'’])\p{Lu}/gu, (letter) => letter.toLowerCase())

/** A second creature begins where one of these comes again. */
const ONCE_EACH: (Label | undefined)[] = ['cr', 'hitDice', 'ac']

function readOne(text: string): Monster {
  const { heading, parts } = partsOf(text)
  const { name, rest: notes } = readHeading(heading)
  const figures: Partial<Monster> = {}
  const seen = new Set<Label | undefined>()

  /** Whether the figures now say all that the part does. */
  function take({ label, value }: Part, next: Part | undefined): boolean {
    if (!label || label === 'other' || label === 'prose' || (seen.has(label) && !REPEATABLE.includes(label)))
      return false
    // "Saves:" has no value of its own, as "Fort" is a label too.
    if (value === '') return next?.label === label
    seen.add(label)
    if (meansNothing(value)) return true
    const reading = READERS[label](value, figures)
    if (!someFigures.safeParse(reading.figures).success) return false
    Object.assign(figures, reading.figures)
    return !reading.saysMore
  }

  let isPastTheEnd = false
  for (const [place, part] of parts.entries()) {
    // A sentence of the prose may begin as a label does: "Ranged attacks pass through it."
    isPastTheEnd ||= part.label === 'prose' && seen.has('abilities')
    isPastTheEnd ||= seen.has(part.label) && ONCE_EACH.includes(part.label)
    if (isPastTheEnd || !take(part, parts[place + 1])) notes.push(part.whole)
  }
  const kept = notes.filter(Boolean).join('\n')
  return withProse({ ...figures, name: unshouted(name), ...(kept && { notes: kept }) })
}

const cellsOf = (line: string): string[] => line.split('\t').filter(Boolean)

/** One creature's share of a table. A row that does not divide evenly is given whole to each. */
function columnOf(lines: string[], column: number, columns: number): string {
  const shares = lines.map((line) => {
    const cells = cellsOf(line)
    if (cells.length === columns + 1) return [cells[0], cells[column + 1]].join('\t')
    return cells.length === columns && !cells[0]?.endsWith(':') ? cells[column] : line
  })
  return shares.join('\n')
}

/** A creature for each column. They are yet to be checked: a name may be blank, or the notes too long. */
export function readStatBlocks(pasted: string): Monster[] | Refusal {
  if (pasted.length > LIMITS.statBlockLength)
    return refuse(
      'limit',
      `That is more than ${LIMITS.statBlockLength} characters. Paste one stat block at a time.`,
    )
  const text = tidied(pasted)
  const lines = text.split('\n')
  const columns = cellsOf(lines.find((line) => /^Hit Dice:?\t/i.test(line)) ?? '').length - 1
  if (columns > 1 && columns <= MOST_COLUMNS)
    return range(0, columns - 1).map((column) => readOne(columnOf(lines, column, columns)))
  const hitDice = partsOf(text).parts.find(({ label }) => label === 'hitDice')
  if ((hitDice?.value.match(/\d ?hp\)/g) ?? []).length > 1)
    return refuse(
      'columns',
      'This table has a column for each of several creatures, and they have run together. Copy it from a web page, which keeps them apart, or delete all but one.',
    )
  return [readOne(text)]
}
