import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './fixture'
import { busyTable, click, tour } from './places'
import { atTable, button, dialog, row } from './table'

async function axeFindings(page) {
  // Legacy mode stays in the one window, which is all that Electron offers.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze()
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html }) => `${id} ${html.slice(0, 140)}`),
  )
}

const sidewaysScrolling = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.stage, .veil, .dialog')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.className || 'the page'} is ${box.scrollWidth - box.clientWidth}px too wide`),
  )

for (const colorScheme of ['dark', 'light'] as const) {
  test(`axe finds nothing in any view or dialog: ${colorScheme}`, async ({ app }) => {
    test.setTimeout(300_000)
    const welcome = await app.open()
    await welcome.emulateMedia({ colorScheme })
    await expect(welcome.getByRole('heading', { name: 'Manaboard' })).toBeVisible()
    expect(await axeFindings(welcome)).toEqual([])

    const page = await busyTable(app)
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await page.keyboard.press('v')
    const screen = await app.opened(() => click('Open it')(page))
    await screen.emulateMedia({ colorScheme })
    await expect(screen.getByText('Round 1')).toBeVisible()
    expect(await axeFindings(screen)).toEqual([])
    await screen.close()
    await page.keyboard.press('Escape')
    expect(await tour(page, axeFindings)).toEqual([])
  })
}

test('at 200% zoom nothing scrolls sideways', async ({ app }) => {
  test.setTimeout(120_000)
  const page = await busyTable(app)
  await page.setViewportSize({ width: 683, height: 384 })
  expect(await tour(page, sidewaysScrolling)).toEqual([])
})

test('eight characters, the clock, the order and the latest outcome fit 1366×768', async ({ app }) => {
  const page = await busyTable(app)
  const buffs = ['Bless', 'Haste', 'Prayer', 'Mage Armor'].map((spell) => `effect ${spell} 9m on all`)
  app.cli('do', app.file, 'abandon', ...buffs)
  await expect(row(page, 'Maud')).toContainText('Prayer')
  for (const part of [row(page, 'Maud'), button(page, 'Next turn'), page.getByRole('article').first()])
    await expect(part).toBeInViewport({ ratio: 1 })
})

test('thirty characters with the longest names keep every control in reach', async ({ app }) => {
  const names = Array.from({ length: 30 }, (_, index) => `${'Wolfeschlegel'.repeat(15)} ${index}`)
  const csv = join(app.home, 'many.csv')
  writeFileSync(csv, ['Name,Class', ...names.map((name) => `${name},Cleric`)].join('\n'))
  app.cli('import', app.file, csv)
  const page = await atTable(app, ['fight'])
  await expect(button(page, 'Next turn')).toBeInViewport()
  expect(await sidewaysScrolling(page)).toEqual([])
  app.cli('do', app.file, 'end', `${names[29]} init 99`, 'fight')
  await expect(row(page, names[29])).toBeInViewport()
  await button(page, `Cast: ${names[29]}`).click()
  await expect(button(dialog(page), 'Roll')).toBeInViewport()
  await page.keyboard.press('Escape')
  for (const key of ['z', 'v']) {
    await page.keyboard.press(key)
    await expect(dialog(page)).toBeVisible()
    expect(await sidewaysScrolling(page)).toEqual([])
    await page.keyboard.press('Escape')
  }
})
