import { LIMITS } from '../../base/limits'
import { nameKey } from '../../base/names'
import { capitalised, details } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { findMonster, monsterNames } from '../../world/bestiary/bestiary'
import { CONDITIONS } from '../../world/creatures/conditions'
import { allSpells, findSpell } from '../../world/spells/catalogue'
import { FAMOUS_NAMES } from '../../world/spells/wizards'
import { conditionCard } from './condition-cards'
import { GLOSSARY } from './glossary'

export type TopicKind = 'condition' | 'rule' | 'spell' | 'monster'

/** Anything that has a card. */
export interface Topic {
  kind: TopicKind
  name: string
  summary: () => string | undefined
}

type Books = Pick<Campaign, 'spells' | 'monsters'>

const FEWEST_LETTERS = 3

/** With a space before each word, so that a word's start is found by `includes`. */
const spaced = (name: string): string =>
  ` ${nameKey(name)
    .replaceAll("'", '')
    .replace(/[\s,()/-]+/g, ' ')
    .trim()}`

/** "grappled" and "grapple" both lead to Grappling. */
const stem = (typed: string): string => typed.replace(/(?<=\p{L}{5})(?:ed?|ing|s)$/u, '')

/** After a whole name, from the closest match to the loosest. */
const MATCHES: ((key: string, typed: string, words: string[]) => boolean)[] = [
  (key, typed) => key.startsWith(typed),
  (key, _, words) => words.every((word) => key.includes(word)),
  (key, typed) => key.includes(typed.trimStart()),
  (key, typed) => key.startsWith(stem(typed)),
]

function topicsIn(books: Books): Topic[] {
  const ofMonster = (name: string): string | undefined => {
    const { kind, cr, ac, maxHp } = findMonster(books, name) ?? {}
    return details(
      kind,
      cr && `CR ${cr}`,
      ac !== undefined && `AC ${ac}`,
      maxHp !== undefined && `${maxHp} hp`,
    )
  }
  return [
    ...CONDITIONS.map((one): Topic => ({
      kind: 'condition',
      name: capitalised(one),
      summary: () => conditionCard(one).means,
    })),
    ...Object.entries(GLOSSARY).map(([name, { means }]): Topic => ({
      kind: 'rule',
      name,
      summary: () => means,
    })),
    ...allSpells(books).map(({ name, summary }): Topic => ({ kind: 'spell', name, summary: () => summary })),
    ...monsterNames(books).map((name): Topic => ({ kind: 'monster', name, summary: () => ofMonster(name) })),
  ]
}

export interface TopicIndex {
  /** By any part of a name, the closest first. */
  search: (typed: string) => Topic[]
  /** By a whole name. A rule may have its figures after it, as in "regeneration 5". */
  called: (name: string, kinds: readonly TopicKind[]) => Topic | undefined
}

/** Slow to make and quick to ask, so keep it until the campaign's spells or monsters change. */
export function indexTopics(books: Books): TopicIndex {
  // Of two names that hold what is typed, the shorter is the closer.
  const entries = topicsIn(books)
    .sort((a, b) => a.name.length - b.name.length)
    .map((topic) => {
      const famous = topic.kind === 'spell' ? FAMOUS_NAMES.get(topic.name) : undefined
      return { topic, keys: [topic.name, ...(famous ? [famous] : [])].map(spaced) }
    })

  const monsters = new Map(
    entries.flatMap(({ topic }) =>
      topic.kind === 'monster' ? [[findMonster(books, topic.name)?.name, topic] as const] : [],
    ),
  )

  const byKey = Map.groupBy(
    entries.flatMap(({ topic, keys }) => keys.map((key) => ({ key, topic }))),
    ({ key }) => key,
  )
  const rules = entries.filter(({ topic }) => topic.kind === 'rule')

  const keyed = (name: string): Topic[] => (byKey.get(spaced(name)) ?? []).map(({ topic }) => topic)

  /** The catalogue knows a spell's other word orders. */
  function bearing(name: string): Topic[] {
    const spell = findSpell(books, name)?.name
    return [...keyed(name), ...(spell ? keyed(spell).filter(({ kind }) => kind === 'spell') : [])]
  }

  /** The bestiary knows other names, word orders and plurals. */
  function monsterCalled(name: string): Topic | undefined {
    return monsters.get(findMonster(books, name)?.name ?? '')
  }

  function search(line: string): Topic[] {
    // The palette offers “Look up Troll”, so the GM may well type that.
    const text = line.replace(/^look ?up /i, '')
    const typed = spaced(text)
    if (typed.trim().length < FEWEST_LETTERS || text.length > LIMITS.nameLength) return []
    const words = typed.match(/ \S+/g) ?? []
    const found = [
      ...bearing(text),
      monsterCalled(text),
      ...MATCHES.flatMap((matches) =>
        entries
          .filter(({ keys }) => keys.some((key) => matches(key, typed, words)))
          .map(({ topic }) => topic),
      ),
    ]
    return [...new Set(found)].filter((topic) => topic !== undefined)
  }

  function called(name: string, kinds: readonly TopicKind[]): Topic | undefined {
    const text = `${spaced(name)} `
    // In a stat block, “poison” is the rule before it is the spell.
    const rule = rules.find(({ keys }) => keys.some((key) => text.startsWith(`${key} `)))?.topic
    const found = [rule, ...bearing(name)].find((topic) => topic && kinds.includes(topic.kind))
    return found ?? (kinds.includes('monster') ? monsterCalled(name) : undefined)
  }

  return { search, called }
}
