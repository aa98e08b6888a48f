import { join } from 'node:path'
import { expect } from './fixture'

export const samplePath = (name) => join(import.meta.dirname, '../resources/samples', name)

/** Starts the app on a sample party, after playing `lines` from the command line. */
export async function atTable(app, lines = [], sample = 'party.csv') {
  expect(app.cli('import', app.file, samplePath(sample)).stderr).toBe('')
  if (lines.length > 0) expect(app.cli('do', app.file, ...lines).stderr).toBe('')
  const page = await app.open(app.file)
  await expect(page.getByRole('timer')).toBeVisible()
  return page
}

export const button = (within, name) => within.getByRole('button', { name, exact: true })

export const row = (page, name) => page.getByRole('main').getByRole('listitem', { name, exact: true })

export const dialog = (page) => page.getByRole('dialog').last()

export const latest = (page) =>
  page.getByRole('region', { name: 'Log', exact: true }).getByRole('article').first()

export const expectPool = (page, name, points, of = 'mana') =>
  expect(page.getByRole('meter', { name: `${name} ${of}` })).toHaveAttribute('aria-valuenow', String(points))

/** A change can reach the board a moment before its dialog closes, and keys are off until then. */
export const dialogsClosed = (page) => expect(page.getByRole('dialog')).toHaveCount(0)

/** Runs a line through the palette, by keyboard. */
export async function type(page, line) {
  await dialogsClosed(page)
  await page.keyboard.press('ControlOrMeta+K')
  await expect(page.getByLabel('Quick entry')).toBeFocused()
  await page.keyboard.type(line)
  await page.keyboard.press('Enter')
  await dialogsClosed(page)
}

/** The clicks and keys that the page really receives during `act`. A held Ctrl or Shift is not a key of its own. */
export async function effortOf(page, act) {
  await page.evaluate(() => {
    const count = ({ key = '' }) => ['Control', 'Meta', 'Shift'].includes(key) || window.effort++
    if (window.effort === undefined)
      for (const type of ['pointerdown', 'keydown']) addEventListener(type, count, true)
    window.effort = 0
  })
  await act()
  return page.evaluate(() => window.effort)
}
