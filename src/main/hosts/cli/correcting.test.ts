import { dirname } from 'node:path'
import { applyPatches } from 'immer'
import { expect, onTestFinished, test, vi } from 'vitest'
import { sampleGame } from '@shared/testing/game'
import { doLines } from './do'
import { launch } from '../../testing/app'
import { play, reopened, sampleFile } from '../../testing/scratch'

const EVENING = ['note Dusk', 'ilsa cast fireball roll 4 save 17', 'brann damage 5', '+1h']

function evening() {
  const file = sampleFile()
  play(file, ...EVENING)
  file.close()
  return file
}

async function typed({ path }, ...lines) {
  vi.stubEnv('MANABOARD_HOME', dirname(path))
  const printed = []
  const spy = vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line))
  onTestFinished(() => {
    spy.mockRestore()
    vi.unstubAllEnvs()
  })
  await doLines(path, lines)
  return printed.join('\n')
}

function figures(file) {
  const { campaign } = reopened(file)
  const people = Object.assign(sampleGame(), { campaign }).json.characters
  const [ilsa, brann] = ['Ilsa', 'Brann'].map((name) => people.find((one) => one.name.startsWith(name)))
  return {
    mana: ilsa.mana.current,
    conDamage: ilsa.conDamage,
    brann: brann.hp.current,
    hour: campaign.clock / 3600,
  }
}

function atTheDesk() {
  const app = launch()
  app.api.open(evening().path)
  return app
}

test.each([
  ['amend #2 ilsa cast fireball roll 14', { mana: 25, conDamage: 0 }],
  ['strike #2', { mana: 31, conDamage: 0 }],
])('“%s” mends the Fireball and keeps what came after, until it is undone', async (line, ilsa) => {
  const file = evening()
  const printed = await typed(file, line)
  expect(printed).toMatch(/Ilsa.*: 3 → /)
  expect(figures(file)).toEqual({ ...ilsa, brann: 42, hour: 9 })
  await typed(file, 'undo')
  expect(figures(file)).toEqual({ mana: 25, conDamage: 3, brann: 42, hour: 9 })
})

test('the command line says what a new act takes out of Redo', async () => {
  const printed = await typed(evening(), 'undo to #2', 'note Rain')
  expect(printed).toMatch(/Undone: .*, and the 1 act after it\./)
  expect(printed).toMatch(/Redo held 2 acts, .*Brann.*“replay #3”/)
})

test('a correction that leaves Redo is named, with no offer of a replay that would be refused', async () => {
  const printed = await typed(evening(), 'strike #2', 'undo', 'note Rain')
  expect(printed).toMatch(/Redo held 1 act, kept in the log: the striking out of #2\.$/)
})

test('the command line says that an act is dropped, and why', async () => {
  const printed = await typed(evening(), 'add Orc', 'orc damage 1', 'strike #5')
  expect(printed).toMatch(/Dropped: #6 \(1 damage to Orc\)\. Nobody/)
})

test('an act is given with the campaign that it found', async () => {
  const { command, campaign } = await atTheDesk().ask('actAsGiven', { entry: 4 })
  expect([command.type, campaign.clock / 3600]).toEqual(['advance', 8])
})

test('what is kept is what the preview showed, new dice and all, and its patches bring a page along', async () => {
  const { ask, pushes } = atTheDesk()
  const { campaign } = (await ask('state')).snapshot
  const correction = { how: 'insert', entry: 3, line: 'brann damage 3d10' }
  const preview = await ask('previewCorrection', { correction })
  const { entry } = await ask('correct', { correction, ...preview })
  expect(entry.events[0].differences).toEqual(preview.differences)
  expect(applyPatches(campaign, pushes.at(-1).patches)).toEqual((await ask('state')).snapshot.campaign)
  expect((await ask('correct', { correction, ...preview })).code).toBe('moved')
})
