import { describe, plainText } from '../engine/describe'
import { foresee } from '../features/previews/foresee'
import { parseLine } from '../features/quick-entry/parse'
import { sample, sampleGame } from './game'
import { conditionWords, hpLeft } from '../world/creatures/body'
import { allCreatures } from '../world/creatures/people'
import { statOf } from '../world/creatures/stats'
import { effectsOn } from '../world/effects/effects'

/** Ends the line of a cast that is to work, whoever casts it. */
export const SURELY = 'total 60 anyway'

/** The sample party and the Fudge mages, after some lines. */
export const tableWith = (...lines) =>
  sampleGame()
    .import(sample('fudge-party.csv'))
    .do(...lines)

/** Every die shows this face, or its highest. */
export function withDice(game, face) {
  game.dice = (sides) => Math.min(face, sides)
  return game
}

export const creature = (game, name) => allCreatures(game.campaign).find((one) => one.name === name)
export const hp = (game, name) => hpLeft(creature(game, name))
export const stat = (game, name, which) => statOf(creature(game, name), which).value
export const conditions = (game, name) => conditionWords(creature(game, name))
export const timersOn = (game, name) =>
  effectsOn(game.campaign, creature(game, name).id).map((one) => one.name)
export const commandFor = (game, line) => parseLine(game.campaign, line).result
export const preview = (game, line) =>
  foresee(game.campaign, commandFor(game, line)).lines.map(({ text }) => text)
export const wholeLog = (game) => game.history.flatMap(({ events }) => describe(events).map(plainText))
