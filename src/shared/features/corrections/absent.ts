import { id, type Id } from '../../base/fields'
import { refuse, type Refusal } from '../../base/refusal'
import type { Envelope, Script } from '../../engine/apply'
import type { Campaign } from '../../engine/campaign'

/** The fields in which commands name several creatures or items: as a list, or as the keys of a record. */
const SEVERAL = ['who', 'on', 'saved', 'resisted', 'missed', 'watch', 'from', 'marks', 'initiatives']

/** Those in which they name one thing. */
const SINGLE = ['who', 'target', 'to', 'item', 'effect', 'what', 'encounter', 'note']

const isId = (value: unknown): value is Id => id.safeParse(value).success

function idsIn(value: unknown): Id[] {
  if (typeof value !== 'object' || value === null) return []
  return (Array.isArray(value) ? value : Object.keys(value)).filter(isId)
}

const severalIn = (command: Envelope): Id[] => SEVERAL.flatMap((field) => idsIn(command[field]))

export const idsNamedBy = (command: Envelope): Id[] => [
  ...severalIn(command),
  ...SINGLE.map((field) => command[field]).filter(isId),
]

export function withIdsChanged(command: Envelope, to: (key: Id) => Id): Envelope {
  function renamed(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(renamed)
    if (typeof value !== 'object' || value === null) return isId(value) ? to(value) : value
    return Object.fromEntries(Object.entries(value).map(([key, held]) => [to(key), held]))
  }
  const fields = [...SEVERAL, ...SINGLE].filter((field) => field in command)
  return { ...command, ...Object.fromEntries(fields.map((field) => [field, renamed(command[field])])) }
}

export const nameIn = ({ characters, foes, items }: Campaign, key: Id): string | undefined =>
  (characters[key] ?? foes[key] ?? items[key])?.name

/** Those of an act's targets who are not there. */
export const absentFrom = (campaign: Campaign, { command, ids }: Script): Id[] =>
  [...new Set(severalIn(command))].filter((key) => nameIn(campaign, key) === undefined && !ids.includes(key))

/** A spell is paid for even if it is left with nobody to land on. Any other act needs someone. */
export function without(command: Envelope, absent: readonly Id[]): Envelope | Refusal {
  const rest = { ...command }
  const isCast = 'spell' in command || 'item' in command
  for (const field of SEVERAL) {
    const value = command[field]
    if (!idsIn(value).some((key) => absent.includes(key))) continue
    const left = idsIn(value).filter((key) => !absent.includes(key))
    if (left.length === 0 && (field === 'who' || (field === 'on' && !isCast)))
      return refuse('gone', 'Nobody whom it names is there.')
    rest[field] = Array.isArray(value)
      ? left
      : Object.fromEntries(Object.entries(value ?? {}).filter(([key]) => left.includes(key)))
  }
  return rest
}
