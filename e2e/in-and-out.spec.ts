import { expect, test } from './fixture'
import { atTable, button, dialog, expectPool, row, type } from './table'

/** Hands the page a file as a drop does, or text as a paste does. */
const handOver = (page, how, text, name = '') =>
  page.evaluate(
    ([kind, content, called]) => {
      const data = new DataTransfer()
      if (kind === 'drop') data.items.add(new File([content], called))
      else data.setData('text/plain', content)
      const event =
        kind === 'drop'
          ? new DragEvent(kind, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(kind, { clipboardData: data, bubbles: true })
      document.body.dispatchEvent(event)
    },
    [how, text, name],
  )

test('pasted cells are previewed, mapped, imported and undone in one step', async ({ app }) => {
  const page = await atTable(app)
  await handOver(page, 'paste', 'Character\tClass\tLvl\tBrains\nIlsa\t\t6\t\n<b>\tWizard\t2\t18\n')
  await expect(dialog(page)).toContainText('Level 5 → 6')
  await expect(dialog(page)).toContainText('Brains')
  await page.getByText(/The columns of/).click()
  await page.getByLabel('Brains').selectOption('Int')
  await expect(dialog(page)).toContainText('4 of 4 used')
  await button(page, 'Import 2 characters').click()
  await expectPool(page, '<b>', 18)
  await expectPool(page, 'Ilsa', 36)
  await button(page, 'Undo').click()
  await expect(row(page, '<b>')).toHaveCount(0)
  await expectPool(page, 'Ilsa', 31)
})

test('a dropped file with a fault names its row and column', async ({ app }) => {
  const page = await atTable(app)
  await handOver(page, 'drop', 'Name,Level\nKes,2\nLio,abc\n', 'late.csv')
  await expect(dialog(page).getByRole('alert')).toContainText('late.csv, row 3, column Level')
  await expect(button(page, 'Import')).toBeDisabled()
})

test('the party goes out as a handout and to the clipboard, and the log by filter', async ({ app }) => {
  const page = await atTable(app, [
    'Ilsa cast Web roll 9',
    'begin',
    'note The idol hums',
    'Tovan cast Bless roll 9',
  ])
  await page.keyboard.press('ControlOrMeta+E')
  expect(await app.exported(() => page.getByRole('button', { name: /^Handout/ }).click())).toContain(
    '<h2>Ilsa</h2>',
  )
  await page.getByRole('button', { name: /^Copy for a chat/ }).click()
  await expect(page.getByRole('alert')).toContainText('on the clipboard')
  await page.getByRole('button', { name: /^Print/ }).click()
  await expect(page.frameLocator('#printing').locator('section')).toHaveCount(6)
  await button(page, 'Close').click()

  await button(page, 'Log').click()
  const log = page.getByRole('region', { name: 'The whole log' })
  await page.getByLabel('Kind').selectOption('Casting')
  await page.getByLabel('About').selectOption('Tovan')
  await expect(log.getByRole('article')).toHaveText([/Tovan casts Bless/])
  const csv = await app.exported(() => button(page, 'Log as CSV').click())
  expect([csv.includes('Bless'), csv.includes('Web')]).toEqual([true, false])
  await button(page, 'Recap').click()
  const recap = await app.exported(() => button(page, 'Save as Markdown').click())
  await button(page, 'Done').click()
  expect([recap.includes('The idol hums'), recap.includes('Web')]).toEqual([true, false])
  await page.getByLabel('Search').fill('nothing like it')
  await expect(log).toContainText('No entry matches.')
})

test('the players’ screen follows a fight, and is sent nothing of the hidden Lich', async ({ app }) => {
  const page = await atTable(app, [
    'all init 5',
    'Ilsa init 20',
    'add Lich init 15 hidden',
    'add Orc init 10 hp 777',
  ])
  await page.keyboard.press('v')
  await button(page.getByRole('group', { name: 'Tovan figures' }), 'Rough').click()
  const screen = await app.opened(() => page.getByRole('button', { name: /^Open it/ }).click())
  await expect(screen.getByRole('listitem', { name: 'Ilsa' })).toContainText('31 / 31')
  await expect(screen.getByRole('listitem', { name: 'Tovan' })).toContainText('high')
  // A second listener on the screen's own channel records all that it is sent.
  await screen.evaluate(() => {
    const hear = (json) => (document.body.dataset.heard += json)
    if (window.manaboard) window.manaboard.listen(hear, () => undefined)
    else new WebSocket('pushes').addEventListener('message', ({ data }) => hear(data))
  })

  await page.keyboard.press('Escape')
  await type(page, 'fight')
  await expect(screen.locator('[aria-current]')).toHaveText('Ilsa')
  await button(page, 'Next turn').click()
  await type(page, 'effect Lich’s curse 3r on Ilsa')
  await button(page, 'Next turn').click()
  await expect(screen.locator('[aria-current]')).toHaveText('Orc')
  await expect(screen.locator('body')).toHaveAttribute('data-heard', /"Orc","acting":true/)
  await expect(screen.locator('body')).not.toHaveAttribute('data-heard', /Lich|777/)
  await screen.close()
})
