import { range } from '../base/range'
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

/** Plays an act once for every way in which the dice that it asks for can fall, and gives each end with its chance. */
export function everyThrow(play, faces = [], chance = 1) {
  const unthrown = []
  const left = [...faces]
  const end = play((sides) => {
    if (left.length === 0) unthrown.push(sides)
    return left.shift() ?? 1
  })
  const [sides] = unthrown
  if (sides === undefined) return [{ chance, end }]
  return range(1, sides).flatMap((face) => everyThrow(play, [...faces, face], chance / sides))
}
