import { parseList } from '../../base/cells'
import { someOf } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'
import type { Detail } from '../../world/creatures/shown'
import type { SheetChange } from '../../world/sheets/columns'
import { columnFor } from './columns'

export interface Arrival {
  who: Person
  calling: string
  added: boolean
  /** What looked like a slip, or was of no use to this character. */
  doubts: string[]
  /** For a newcomer, what the file left out and was assumed. */
  changes: SheetChange[]
}

export interface Imported {
  type: 'imported'
  source: string
  arrivals: Arrival[]
  unknownSpells: string[]
  notes: string[]
}

export type PartyEvent =
  | Imported
  | { type: 'joined'; who: Person; notes?: string[] }
  | { type: 'left' | 'reseated'; who: Person }
  | { type: 'edited'; who: Person; changes: SheetChange[]; offered?: SheetChange[]; notes?: string[] }
  | { type: 'retitled'; title: string }
  | { type: 'shown'; who: Person; detail: Detail }
  | { type: 'playBegan' }
  | { type: 'migrated'; format: number }
  | { type: 'note'; text: string }
  | { type: 'overruled'; objection: string }

/** A list of which anything stays is told by what came and went. */
export function changeWords({ header, from, to }: SheetChange): string {
  if (!`${from}${to}`.includes(';')) return `${header} ${from || 'none'} → ${to || 'none'}`
  const [before, after] = [new Set(parseList(from)), new Set(parseList(to))]
  const isReplaced = before.size > 0 && after.size > 0 && before.isDisjointFrom(after)
  if (isReplaced) return `${header} ${[...before].join(', ')} → ${[...after].join(', ')}`
  const came = [...after.difference(before)].map((entry) => `+ ${entry}`)
  const went = [...before.difference(after)].map((entry) => `− ${entry}`)
  return `${header} ${[...came, ...went].join(', ') || 'reordered'}`
}

/** A blank that follows from the rest, or is as neutral as can be, is not worth the GM's eye. */
function goesWithoutSaying({ header, to }: SheetChange): boolean {
  const isAverageScore = ['Int', 'Wis', 'Cha'].includes(header) && to === '10'
  return to === '0' || to === 'yes' || isAverageScore || columnFor(header)?.obvious === true
}

export const assumedWords = ({ changes }: Arrival): string =>
  changes
    .filter((change) => !goesWithoutSaying(change))
    .map(({ header, to }) => `${header} ${to}`)
    .join(', ')

export const importNotes = ({ notes, unknownSpells, arrivals }: Imported): string[] => [
  ...notes,
  ...arrivals.flatMap(({ doubts }) => doubts),
  ...(unknownSpells.length > 0
    ? [`Unknown spells, kept for you to give a level: ${unknownSpells.join('; ')}.`]
    : []),
]

export const partyEvents: EventRules<PartyEvent> = {
  imported: {
    kind: 'sheets',
    words: (event) => {
      const named = (verb: string, added: boolean): string[] => {
        const names = event.arrivals.filter((one) => one.added === added).map(({ who }) => who)
        return names.length > 0 ? [`${verb} ${someOf(names)}`] : []
      }
      return {
        text: `Imported ${event.source}: ${[...named('added', true), ...named('updated', false)].join('; ')}.`,
        detail: importNotes(event).join(' ') || undefined,
        act: 'the import',
      }
    },
  },
  joined: {
    kind: 'sheets',
    memorable: true,
    words: ({ who, notes }) => ({
      text: `${who.name} joins the campaign.`,
      detail: notes?.join(' '),
      act: `adding ${who.name}`,
    }),
  },
  left: {
    kind: 'sheets',
    memorable: true,
    words: ({ who }) => ({ text: `${who.name} leaves the campaign.`, act: `removing ${who.name}` }),
  },
  reseated: { kind: null, words: ({ who }) => ({ text: `${who.name} moves on the board.`, tone: 'quiet' }) },
  edited: {
    kind: 'sheets',
    words: ({ who, changes, offered, notes = [] }) => ({
      text: `${who.name}’s sheet is edited.`,
      detail:
        [
          ...changes.map(changeWords),
          ...(offered ? [`the sheet offers ${offered.map(changeWords).join(', ')}`] : []),
          ...notes,
        ].join(' · ') || 'the figures stay as typed',
      act: `editing ${who.name}`,
    }),
  },
  retitled: {
    kind: null,
    words: ({ title }) => ({ text: `The campaign is now called ${title}.`, act: 'the new title' }),
  },
  shown: {
    kind: null,
    words: ({ who, detail }) => ({
      text: `The players see ${detail === 'none' ? 'no' : detail} figures for ${who.name}.`,
      tone: 'quiet',
      act: 'what the players see',
    }),
  },
  migrated: {
    kind: null,
    words: ({ format }) => ({ text: `The campaign is upgraded to format ${format}.` }),
  },
  playBegan: {
    kind: 'starts',
    words: () => ({ text: 'Play begins.', detail: 'the next recap starts here', act: 'the start of play' }),
  },
  note: { kind: 'notes', memorable: true, words: ({ text }) => ({ text: `Note: ${text}`, act: 'the note' }) },
  overruled: {
    kind: 'rules',
    words: ({ objection }) => ({ text: 'The GM overrules the rules.', detail: objection, tone: 'quiet' }),
  },
}
