import { parseWhole } from '../../base/cells'
import { parseAmount } from '../../base/dice-sum'
import { parseFudgeThrow } from '../../base/typed-dice'
import type { CommandOf } from '../../engine/commands'
import type { Line } from '../../kernel/line'
import { anyOf, type TablePhrase, type WhoPhrase } from '../../kernel/phrase'
import { readCastClauses, readSpellOrLevel } from '../../world/casting/reading'
import { oneCharacter, onePerson } from '../../world/creatures/reading'
import { readSpell } from '../../world/spells/reading'
import { findArt } from './arts'
import { isMage, type Mage } from './model'
import { mageSpells } from './repertoire'

const OWN_CLAUSES = ['from', 'ritual', 'later', 'with']

export function readFudgeCast(line: Line, mage: Mage): CommandOf<'castFudge'> {
  const own = [...mage.magic.spells, ...mageSpells(line.campaign, mage)].map(({ name }) => name)
  const command: CommandOf<'castFudge'> = {
    type: 'castFudge',
    who: mage.id,
    ...readSpellOrLevel(line, own, OWN_CLAUSES),
  }
  const thrown = (): typeof command.roll =>
    line.need('the 4dF, as a total or as faces such as +-0+', parseFudgeThrow)
  readCastClauses(line, command, {
    from() {
      const source = line.take('art', 'book', 'memory')
      if (!source) line.fail('A Fudge mage casts “from art”, “from book” or “from memory”.')
      command.from = source === 'art' ? source : 'book'
    },
    ritual: () => (command.ritual = true),
    later: () => (command.later = true),
    roll: () => (command.roll = thrown()),
    save: () =>
      line.take('total')
        ? (command.saveTotal = line.number('the endurance total'))
        : (command.save = thrown()),
  })
  if (line.peek() === 'with') line.fail('Fudge magic has no metamagic.')
  if (command.later && !command.ritual) line.fail('Only a ritual can be left for later.')
  return command
}

function readArt(line: Line): number {
  const rules = line.campaign.rules.fudge
  const arts = rules.artNames.map((name, art) => ({ name, art }))
  return (
    line.choose({ what: 'art', groups: [arts], lookUp: (text) => arts[findArt(rules, text) ?? -1] }, anyOf())
      ?.art ?? 0
  )
}

export const assignPhrase: TablePhrase = {
  usage: 'assign SPELL, SPELL to ART',
  help: 'Say which art holds a spell',
  verbs: ['assign'],
  read(line) {
    const spells = line.list(() => readSpell(line, [], anyOf('to')))
    if (!line.take('to')) line.fail('Expected “to”, and an art.')
    return { type: 'assignArt', spells, art: readArt(line) }
  },
}

function readPence(line: Line): CommandOf<'setComponents'>['amount'] {
  const pence = line.need('an amount in d', (text) => {
    const amount = parseWhole(text)
    return typeof amount === 'number' ? amount : parseAmount(text)
  })
  return pence ?? 0
}

export const fudgePhrases: WhoPhrase[] = [
  {
    usage: 'WHO buy SPELL',
    help: 'A starting spell, at once',
    verbs: ['buy', 'learn'],
    read: (line, who) => ({
      type: 'buySpell',
      who: onePerson(line, who),
      spell: readSpell(line, [], anyOf()),
    }),
  },
  {
    usage: 'WHO scribe SPELL',
    help: 'Write it in, at a day a level',
    verbs: ['scribe'],
    queues: true,
    read: (line, who) => ({ type: 'scribe', who: onePerson(line, who), spell: readSpell(line, [], anyOf()) }),
  },
  {
    usage: 'WHO study SPELL | all',
    help: 'The monthly study, at an hour a level',
    verbs: ['study'],
    queues: true,
    read(line, who) {
      const mage = oneCharacter(line, who)
      const book = mage && isMage(mage) ? mage.magic.spells.map(({ name }) => name) : []
      const isAll = line.take('all') !== undefined || line.done || line.peek() === 'then'
      return { type: 'study', who: mage?.id ?? '', spell: isAll ? undefined : readSpell(line, book, anyOf()) }
    },
  },
  {
    usage: 'WHO attune ART',
    help: 'Ten weeks and 1,000d of components',
    verbs: ['attune'],
    queues: true,
    read: (line, who) => ({ type: 'attune', who: onePerson(line, who), art: readArt(line) }),
  },
  {
    usage: 'WHO components 500 | +100',
    help: 'Set, buy or lose components',
    verbs: ['components'],
    read: (line, who) => ({
      type: 'setComponents',
      who: onePerson(line, who),
      relative: /^[+−-]/.test(line.peek()),
      amount: readPence(line),
    }),
  },
]
