import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { Game } from '@shared/testing/game'
import { kept, play, scratchFolder } from '../../testing/scratch'
import { CampaignFile } from '../campaign-file'

export const fixture = (name) => join(import.meta.dirname, name)

/** A copy of a frozen campaign, upgraded if need be. */
export function opened(name) {
  const home = scratchFolder()
  const path = join(home, 'Old.manaboard')
  copyFileSync(fixture(`${name}.manaboard`), path)
  return kept(CampaignFile.open(path, { home }))
}

/**
 * What the program that wrote a fixture showed at each step, from the empty table to the end of redo.
 * A line holds only what changed. Never regenerate these.
 */
function stepsOf(name) {
  const lines = readFileSync(fixture(`${name}-steps.jsonl`), 'utf8')
    .trim()
    .split('\n')
  const all = {}
  return lines.map((line) => {
    Object.assign(all, JSON.parse(line))
    const isShown = ([key]) => !key.includes('.') || all.names.split(', ').includes(key.split('.')[0])
    return Object.fromEntries(Object.entries(all).filter(isShown))
  })
}

function shown({ campaign, snapshot }) {
  const { clock, encounter, characters } = new Game(campaign).json
  const figures = characters.flatMap((one) =>
    Object.entries(one).map(([key, value]) => [`${one.name}.${key}`, value]),
  )
  return {
    ...{ undo: snapshot.undo, date: clock.date, seconds: clock.seconds, encounter },
    order: encounter?.order.map(({ name, initiative }) => `${name} ${initiative}`).join(', ') ?? null,
    names: characters.map(({ name }) => name).join(', '),
    ...Object.fromEntries(figures),
  }
}

/** Undoes to the start and redoes to the end. `present` is the step at which the file was saved. */
export function expectEveryStep(name, present) {
  const steps = stepsOf(name)
  const file = opened(name)
  const saved = file.campaign
  for (const step of steps.slice(0, present + 1).toReversed()) {
    expect(shown(file)).toMatchObject(step)
    expect(play(file, 'undo').kind).toBe(step === steps[0] ? 'refusal' : 'committed')
  }
  for (const step of steps) {
    expect(shown(file)).toMatchObject(step)
    if (step === steps[present]) expect(file.campaign).toEqual(saved)
    expect(play(file, 'redo').kind).toBe(step === steps.at(-1) ? 'refusal' : 'committed')
  }
}
