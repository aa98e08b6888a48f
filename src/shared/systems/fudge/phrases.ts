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

const phrase = (usage: string, help: string, verbs: string[], read: WhoPhrase['read']): WhoPhrase => ({
  usage,
  help,
  verbs,
  read,
})

const task: typeof phrase = (...parts) => ({ ...phrase(...parts), queues: true })

export const fudgePhrases: WhoPhrase[] = [
  phrase('WHO buy SPELL', 'A starting spell, at once', ['buy', 'learn'], (line, who) => ({
    type: 'buySpell',
    who: onePerson(line, who),
    spell: readSpell(line, [], anyOf()),
  })),
  task('WHO scribe SPELL', 'Write it in, at a day a level', ['scribe'], (line, who) => ({
    type: 'scribe',
    who: onePerson(line, who),
    spell: readSpell(line, [], anyOf()),
  })),
  task('WHO study SPELL | all', 'The monthly study, at an hour a level', ['study'], (line, who) => {
    const mage = oneCharacter(line, who)
    const book = mage && isMage(mage) ? mage.magic.spells.map(({ name }) => name) : []
    return {
      type: 'study',
      who: mage?.id ?? '',
      spell:
        line.take('all') || line.done || line.peek() === 'then' ? undefined : readSpell(line, book, anyOf()),
    }
  }),
  task('WHO attune ART', 'Ten weeks and 1,000d of components', ['attune'], (line, who) => ({
    type: 'attune',
    who: onePerson(line, who),
    art: readArt(line),
  })),
  phrase('WHO components 500 | +100', 'Set, buy or lose components', ['components'], (line, who) => ({
    type: 'setComponents',
    who: onePerson(line, who),
    relative: /^[+−-]/.test(line.peek()),
    amount:
      line.need('an amount in d', (text) => {
        const amount = parseWhole(text)
        return typeof amount === 'number' ? amount : parseAmount(text)
      }) ?? 0,
  })),
]
