import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { launch, playing } from '../testing/app'
import { datesAt, hoursAt, reasonsAt, restoreAt, visit } from '../testing/backups'
import { blockBackups } from '../testing/harm'
import { scratchFolder } from '../testing/scratch'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const wait = (seconds = 1) => vi.advanceTimersByTime(seconds * 1000)

async function mirrorOf(app) {
  const { folder } = await app.ask('backups')
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.sqlite')),
  )
}

describe.skipIf(process.platform === 'win32')('the mirror', () => {
  test('goes back to the home folder once that can be written', async () => {
    const first = await playing()
    first.api.close()
    const mend = blockBackups(first.home)
    const app = launch(first.home)
    app.api.reopenLast()
    await app.hour()
    wait(5)
    mend()
    wait(5)
    await app.hour()
    app.api.close()
    rmSync(app.path)
    restoreAt(app.path)
    expect(hoursAt(app.path)).toBe(11)
  })

  test('is built again if the backups folder is deleted in play', async () => {
    const app = await playing()
    rmSync(join(app.home, 'backups'), { recursive: true })
    await app.hour()
    app.api.close()
    rmSync(app.path)
    expect(datesAt(app.path)).toEqual(['Day 1, 10:00'])
  })

  test.each(['routine', 'manual'])(
    'that has fallen behind a %s backup is not offered before it',
    async (reason) => {
      const first = await playing()
      const mirror = await mirrorOf(first)
      first.api.close()
      const stale = readFileSync(mirror)
      const app = launch(first.home)
      app.api.reopenLast()
      await app.hour()
      if (reason === 'routine') wait(5)
      else await app.ask('backups', { makeOne: true })
      app.api.close()
      writeFileSync(mirror, stale)
      rmSync(app.path)
      restoreAt(app.path)
      expect(hoursAt(app.path)).toBe(10)
    },
  )
})

test('a sync client that rewrites the file slowly, time after time, leaves one backup for good', async () => {
  const app = await playing()
  const laptop = join(scratchFolder(), 'Vale.manaboard')
  copyFileSync(app.path, laptop)
  for (let sync = 0; sync < 4; sync++) {
    visit(laptop, '+1h')
    const whole = readFileSync(laptop)
    for (const length of [0, 5000, 9000, whole.length]) {
      writeFileSync(app.path, whole.subarray(0, length))
      wait()
    }
  }
  expect([await app.hours(), await app.trouble()]).toEqual([13, null])
  expect(reasonsAt(app.path).filter((reason) => reason !== 'routine')).toEqual(['rescue'])
})

test('play that two overwrites cut off is kept for good, both times', async () => {
  const app = await playing()
  const older = readFileSync(app.path)
  for (const hours of [1, 2]) {
    for (let hour = 0; hour < hours; hour++) await app.hour()
    writeFileSync(app.path, older)
    wait()
  }
  expect(reasonsAt(app.path)).toEqual(['rescue', 'rescue', 'routine'])
})

test('a backup made while the system clock was ahead misdates no other', async () => {
  const app = await playing()
  const today = Date.now()
  const nextYear = today + 365 * 86_400_000
  for (const time of [nextYear, today + 1000, today + 2000]) {
    vi.setSystemTime(time)
    await app.ask('backups', { makeOne: true })
  }
  expect((await app.backups()).slice(0, 3).map(({ written }) => written)).toEqual([
    today + 2000,
    today + 1000,
    nextYear,
  ])
})

test('a backup that is opened says so once, and stays on the screen', async () => {
  const app = await playing()
  const { folder, backups } = await app.ask('backups')
  app.pushes.length = 0
  app.api.open(join(folder, backups[0].name))
  wait(20)
  expect([await app.hours(), (await app.trouble())?.code]).toEqual([9, 'shelved'])
  expect(app.pushes.map(({ type }) => type)).toEqual(['snapshot', 'trouble'])
})
