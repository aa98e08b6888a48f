/** What is done with each kind of input. A trial throws on a fault, and says whether its input was accepted. */
import assert from 'node:assert/strict'
import Papa from 'papaparse'
import { makeDuration, parseDuration } from '@shared/base/duration'
import { LIMITS } from '@shared/base/limits'
import { campaign as campaignSchema } from '@shared/engine/campaign'
import { describe } from '@shared/engine/describe'
import { SYSTEMS } from '@shared/engine/systems'
import { readStatBlocks } from '@shared/features/stat-blocks/read'
import { Game } from '@shared/testing/game'
import { parseModifiers } from '@shared/world/creatures/reading-modifiers'
import { shippedSpell } from '@shared/world/spells/catalogue'
import { readSources } from '../../src/main/imports'
import { FIGHT, OPENING } from './scene'

/** A campaign that fails its schema would be saved, and then never open again. */
function play(game, order) {
  const outcome = game.try(order)
  if (outcome.kind !== 'change') return false
  describe(outcome.events)
  const [issue] = campaignSchema.safeParse(JSON.parse(JSON.stringify(game.campaign))).error?.issues ?? []
  if (issue) throw new Error(`The campaign fails its schema at ${issue.path.join('.')}: ${issue.message}`)
  return true
}

/** Tries every line, and says whether any was accepted. */
const playAll = (game, lines) => lines.filter((line) => play(game, line)).length > 0

async function importFile(name, text) {
  const command = await readSources([{ name, bytes: Buffer.from(text) }])
  return command.kind !== 'refusal' && play(new Game(OPENING), command)
}

export const TRIALS = {
  'quick entry'({ lines, inFight }) {
    const game = new Game(inFight ? FIGHT : OPENING)
    // It is the store that refuses an undo too many, so there is one to spare for every line.
    game.history = lines.map(() => ({ inverse: [] }))
    return playAll(game, lines)
  },

  durations(text) {
    const seconds = parseDuration(text)
    if (seconds > 0 && seconds <= LIMITS.advanceSeconds)
      assert.equal(parseDuration(makeDuration(seconds)), seconds, 'It does not read back as it is written.')
    return play(new Game(OPENING), `+${text}`)
  },

  dice(text) {
    const game = new Game(OPENING)
    const lines = [`roll ${text}`, `Ilsa damage ${text}`, `Tovan mana -${text}`, `effect Stun ${text} rounds`]
    return playAll(game, lines)
  },

  modifiers(text) {
    if (!Array.isArray(parseModifiers(OPENING, SYSTEMS, text))) return false
    return playAll(new Game(OPENING), [`effect Boon 1h on Ilsa, Edric ${text}`, `Tovan wear Charm ${text}`])
  },

  spells(texts) {
    const game = new Game(FIGHT)
    if (!play(game, { type: 'saveSpell', spell: { ...shippedSpell('Slow'), ...texts } })) return false
    return playAll(game, ['Ilsa cast Slow on Troll, Brann roll 20 anyway', '+2r'])
  },

  tables: (text) => importFile('party.csv', text),

  cells: (row) => importFile('party.csv', Papa.unparse([row])),

  pcgen: (text) => importFile('hero.pcg', text),

  foundry: (text) => importFile('actor.json', text),

  'party JSON': (text) => importFile('party.json', text),

  'stat blocks'(text) {
    const read = readStatBlocks(text)
    if (!Array.isArray(read)) return false
    const game = new Game(OPENING)
    const [monster] = read
    if (!play(game, { type: 'saveMonster', monster })) return false
    return playAll(game, [
      { type: 'addFoes', name: monster.name, rollHp: true },
      'foes full attack Brann',
      'foes damage 9 fire',
    ])
  },
}
