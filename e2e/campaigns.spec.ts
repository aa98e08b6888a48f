import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixture'
import { holdRequests } from './requests'
import { atTable, button, dialog, dialogsClosed, latest, samplePath, type } from './table'

/** At the table in “Campaign”, with “Aerie” in the list too. */
async function twoCampaigns(app) {
  const aerie = join(app.home, 'Aerie.manaboard')
  app.cli('import', aerie, samplePath('party.csv'))
  return { page: await atTable(app), aerie }
}

test('Ctrl+O, Enter opens the latest campaign, however slow the list', async ({ app }) => {
  const { page } = await twoCampaigns(app)
  const release = await holdRequests(page)
  await page.keyboard.press('ControlOrMeta+O')
  await expect(dialog(page)).toBeVisible()
  await page.keyboard.press('Enter')
  await release()
  await dialogsClosed(page)
  await expect(page).toHaveTitle(/^Campaign/)
})

test('campaigns are renamed and taken off the list by keyboard alone', async ({ app }) => {
  const { page, aerie } = await twoCampaigns(app)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await press('ControlOrMeta+O')
  await expect(dialog(page).getByRole('button', { name: /^Campaign/ })).toBeFocused()
  await press('Tab', 'Enter', 'x', 'Escape')
  await expect(button(page, 'Rename Campaign')).toBeFocused()
  await press('Enter')
  await page.keyboard.type('The Vale\n')
  await expect(button(page, 'Rename The Vale')).toBeFocused()
  await expect(page).toHaveTitle(/^The Vale/)
  await button(page, 'Remove Aerie from the list').press('Enter')
  await expect(button(page, 'Keep it')).toBeFocused()
  await press('Shift+Tab', 'Enter')
  await expect(button(page, 'Rename Aerie')).toHaveCount(0)
  await expect(dialog(page).getByRole('button', { name: /^The Vale/ })).toBeFocused()
  expect(existsSync(aerie)).toBe(true)
})

test('and by mouse', async ({ app }) => {
  const { page } = await twoCampaigns(app)
  await button(page, 'Menu').click()
  await page.getByRole('menuitem', { name: /^Open/ }).click()
  await button(page, 'Rename Aerie').click()
  await page.keyboard.type('High Aerie')
  await button(page, 'Rename').click()

  await dialog(page)
    .getByRole('button', { name: /^High Aerie/ })
    .click()
  await expect(page).toHaveTitle(/^High Aerie/)
})

test('a campaign leaves the list only after a second word, and the open one never does', async ({ app }) => {
  const { page } = await twoCampaigns(app)
  await page.keyboard.press('ControlOrMeta+O')
  await expect(button(page, 'Remove Campaign from the list')).toBeDisabled()

  await button(page, 'Remove Aerie from the list').click()
  await page.keyboard.press('Escape')
  await expect(button(page, 'Remove Aerie from the list')).toBeFocused()
  await button(page, 'Remove Aerie from the list').click()
  await button(page, 'Take it off').click()
  await expect(dialog(page)).toContainText('Its file is still at')
  await expect(button(page, 'Rename Aerie')).toHaveCount(0)
})

test('a first import asks for the campaign’s title', async ({ app }) => {
  const page = await app.open()
  await page.getByRole('button', { name: /^Import a party/ }).click()
  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: /^Choose files/ }).click()
  await (await choosing).setFiles(samplePath('party.csv'))
  await page.getByLabel('Campaign title').fill('The Vale')
  await page.keyboard.press('Enter')
  await expect(page).toHaveTitle(/^The Vale/)
})

test('a note that an older copy overwrote is under Backups', async ({ app }) => {
  const page = await atTable(app)
  const older = readFileSync(app.file)
  await type(page, 'note The idol hums')
  writeFileSync(app.file, older)
  await expect(page.getByRole('alert')).toContainText('what you had is under Backups')
  await button(page, 'Menu').click()
  await page.getByRole('menuitem', { name: 'Backups' }).click()
  const rescue = dialog(page).getByRole('row', { name: /lost or replaced/ })
  await rescue.waitFor()
  await button(rescue, 'Restore').click()
  await expect(latest(page)).toContainText('The idol hums')
})

test('when a file comes back, the banner and the refusal both go', async ({ app }) => {
  test.skip(process.platform === 'win32', 'An open file cannot be moved.')
  const page = await atTable(app)
  renameSync(app.file, `${app.file}.away`)
  await button(page, '+1 hour').click()
  await expect(page.getByRole('alert').filter({ hasText: 'moved or deleted' })).toHaveCount(2)
  renameSync(`${app.file}.away`, app.file)
  await expect(page.getByText('moved or deleted')).toHaveCount(0)
})
