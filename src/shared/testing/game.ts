import { readFileSync } from 'node:fs'
import { applyPatches } from 'immer'
import Papa from 'papaparse'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { exactTime } from '../base/time-of-day'
import { apply } from '../engine/apply'
import { newCampaign } from '../engine/campaign'
import { describe, plainText } from '../engine/describe'
import { columnFor, headerOf } from '../engine/sheets/columns'
import { readCells } from '../engine/sheets/read-cells'
import { partyJson } from '../features/party/party-json'
import { applyUnasked, decideLine } from '../features/quick-entry/decide'
import { parseLine } from '../features/quick-entry/parse'
import { allCreatures } from '../world/creatures/people'
import { everyone } from '../world/creatures/roster'

export function seededDice(seed = 1) {
  const generator = xoroshiro128plus(seed)
  return (sides) => uniformInt(generator, 1, sides)
}

/** Dice that fall as told, and complain if more are thrown. */
export function loadedDice(...faces) {
  return () => {
    if (faces.length === 0) throw new Error('An unexpected die was thrown.')
    return faces.shift()
  }
}

export const sample = (name) =>
  readFileSync(new URL(`../../../resources/samples/${name}`, import.meta.url), 'utf8')

/** A campaign in memory, played through quick entry as a GM would. */
export class Game {
  dice = seededDice()
  history = []

  constructor(public campaign = newCampaign('Test')) {}

  /** The outcome of a line or a command, which is kept if it is a change. */
  try(act) {
    const outcome =
      typeof act === 'string'
        ? decideLine(this.campaign, act, this.dice)
        : applyUnasked(this.campaign, act, this.dice)
    if (outcome === 'undo') this.campaign = applyPatches(this.campaign, this.history.pop().inverse)
    if (outcome.kind === 'change') {
      this.campaign = outcome.campaign
      this.history.push(outcome)
    }
    return outcome
  }

  do(...acts) {
    for (const act of acts) {
      const outcome = this.try(act)
      if (outcome.kind === 'refusal') throw new Error(`${JSON.stringify(act)}: ${outcome.message}`)
    }
    return this
  }

  /** Why a line is refused; undefined if it is not. */
  refusal(act) {
    return this.try(act).message
  }

  /** What the console would be told, questions included. Nothing is kept. */
  ask(line) {
    return apply(this.campaign, parseLine(this.campaign, line).result, this.dice)
  }

  import(csv) {
    const rows = Papa.parse(csv.trim(), { header: true }).data.map((cells, index) => {
      const filled = Object.entries(cells).filter(([, cell]) => cell !== '')
      const read = readCells(new Map(filled.map(([header, cell]) => [columnFor(header), cell])))
      if (!read.sheet) throw new Error(`${headerOf(read.field)}: ${read.message}`)
      return { place: `row ${index + 2}`, ...read }
    })
    return this.do({ type: 'importParty', source: 'a test', rows })
  }

  edit(name, sheet) {
    return this.do({ type: 'editCharacter', who: this.character(name).id, sheet })
  }

  /** Sets house rules behind the commands' back. */
  withRules(system, changes) {
    const { rules } = this.campaign
    this.campaign = { ...this.campaign, rules: { ...rules, [system]: { ...rules[system], ...changes } } }
    return this
  }

  copy() {
    return new Game(this.campaign)
  }

  character(name) {
    return everyone(this.campaign).find((one) => one.name === name)
  }

  /** A character, a foe or an ally. */
  creature(name) {
    return allCreatures(this.campaign).find((one) => one.name === name)
  }

  get json() {
    return JSON.parse(partyJson(this.campaign))
  }

  /** A character as the JSON export shows them. */
  who(name) {
    return this.json.characters.find((one) => one.name === name)
  }

  mana(name) {
    return this.who(name).mana.current
  }

  get time() {
    return exactTime(this.campaign.clock)
  }

  get events() {
    return this.history.at(-1).events
  }

  /** The latest act, as the log words it. */
  get said() {
    return describe(this.events).map(plainText).join('\n')
  }
}

export const sampleGame = () => new Game().import(sample('party.csv'))
