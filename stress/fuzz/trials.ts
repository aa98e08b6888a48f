/** What is done with each kind of input. A trial throws on a fault, and says whether its input was accepted. */
import assert from 'node:assert/strict'
import Papa from 'papaparse'
import { makeDuration, parseDuration } from '@shared/base/duration'
import { LIMITS } from '@shared/base/limits'
import { campaign as campaignSchema } from '@shared/engine/campaign'
import { describe } from '@shared/engine/describe'
import { readStatBlocks } from '@shared/features/stat-blocks/read'
import { Game } from '@shared/testing/game'
import { start } from '@shared/testing/generated'
import { readSources } from '../../src/main/imports'

const { campaign: OPENING } = start({ seed: 1, scaled: false })

/** A campaign that fails its schema would be saved, and then never open again. */
function play(game, order) {
  const outcome = game.try(order)
  if (outcome.kind !== 'change') return false
  describe(outcome.events)
  const [issue] = campaignSchema.safeParse(JSON.parse(JSON.stringify(game.campaign))).error?.issues ?? []
  if (issue) throw new Error(`The campaign fails its schema at ${issue.path.join('.')}: ${issue.message}`)
  return true
}

async function importFile(name, text) {
  const command = await readSources([{ name, bytes: Buffer.from(text) }])
  return command.kind !== 'refusal' && play(new Game(OPENING), command)
}

export const TRIALS = {
  'quick entry'(lines) {
    const game = new Game(OPENING)
    // It is the store that refuses an undo too many, so there is one to spare for every line.
    game.history = lines.map(() => ({ inverse: [] }))
    return lines.filter((line) => play(game, line)).length > 0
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
    return lines.filter((line) => play(game, line)).length > 0
  },

  cells: (row) => importFile('party.csv', Papa.unparse([row])),

  pcgen: (text) => importFile('hero.pcg', text),

  'stat blocks'(text) {
    const read = readStatBlocks(text)
    if (!Array.isArray(read)) return false
    const [game, [monster]] = [new Game(OPENING), read]
    return (
      play(game, { type: 'saveMonster', monster }) &&
      play(game, { type: 'addFoes', name: monster.name, rollHp: true })
    )
  },
}
