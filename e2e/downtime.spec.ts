import { writeFileSync } from 'node:fs'
import { expect, test } from './fixture'
import { atTable, button, dialog, latest, row } from './table'

test('after downtime, one player is handed their own page', async ({ app }) => {
  const page = await atTable(app, ['Ilsa damage 7', 'Ilsa copy Slow roll 20', 'pass 7d'])
  await page.keyboard.press('ControlOrMeta+E')
  await page.getByLabel('Pages of the handout').selectOption('Ilsa’s alone')
  await page.getByRole('button', { name: /^Print/ }).click()
  await expect(page.frameLocator('#printing').locator('section')).toHaveText([/Ilsa.*To pay\s*600 gp/s])
  const saved = await app.exported(() => page.getByRole('button', { name: /^Handout/ }).click())
  expect(saved.match(/<h2>.*<\/h2>/g)).toEqual(['<h2>Ilsa</h2>'])
})

test('the weeks in town are planned on the timeline, and made just long enough', async ({ app }) => {
  const page = await atTable(app, ['Ilsa gem Diamond 300gp'])
  await page.keyboard.press('p')
  await page.getByLabel('How long').fill('3')
  await button(page, 'Tasks…').click()
  await page
    .getByLabel(/^Copy from/)
    .first()
    .fill('Slow')
  await page.getByRole('option', { name: 'Slow', exact: true }).click()
  await button(page, 'Begin').click()
  await button(page, 'Store in Diamond').click()
  await page.getByLabel('In several sittings').check()
  await button(page, 'Queue it').click()
  await expect(dialog(page).getByRole('listitem')).toHaveCount(5)
  await button(page, 'Done').click()

  await expect(page.getByLabel('How long')).toHaveValue('3')
  await expect(dialog(page)).toContainText('Copying Slow: left unfinished')
  await page.getByRole('button', { name: /^Just long enough/ }).click()
  await expect(dialog(page)).toContainText('In all: 600 gp, 6 pages, 30 mana.')
  await expect(dialog(page)).not.toContainText(/unfinished|not begun/)
  await button(page, 'Let them pass').click()
  await expect(latest(page)).toContainText('passes 9 days')
})

test('a busy mage’s next task waits, and the row says so', async ({ app }) => {
  const page = await atTable(app, ['Edric scribe Slow'], 'fudge-party.csv')
  await button(row(page, 'Edric'), 'Edric').click()
  await button(page, 'Queue a task…').click()
  await button(page, 'Then study what is due, or else the whole book').click()
  await button(page, 'Done').click()
  await expect(row(page, 'Edric')).toContainText('Scribing Slow · 3 days · 1 more')
})

test('eight busy wizards fit the screen', async ({ app }) => {
  const names = ['Ash', 'Birch', 'Cedar', 'Dogwood', 'Elm', 'Fir', 'Gorse']
  const csv = `${app.file}.csv`
  writeFileSync(csv, `Name,Class\n${names.map((name) => `${name},Wizard 5`).join('\n')}`)
  app.cli('import', app.file, csv)
  const spells = ['Slow', 'Knock', 'Grease', 'Cloudkill']
  const page = await atTable(app, [
    'Ilsa copy Fly then store Ruby 10 then copy Slow then copy Knock then copy Grease',
    ...names.map((name, index) => `${name} copy ${spells[index % 4]} then copy Tongues`),
  ])
  await page.keyboard.press('p')
  await page.getByLabel('How long').fill('12')
  await expect(dialog(page).getByRole('button', { name: /’s tasks$/ })).toHaveCount(8)
  await expect(dialog(page)).toBeInViewport({ ratio: 1 })
})
