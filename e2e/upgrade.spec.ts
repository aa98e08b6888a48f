import { longOldCampaign } from '../src/main/testing/long-campaign'
import { expect, test } from './fixture'
import { atTable, dialog, latest, type } from './table'

test('the page tells of a long upgrade while it lasts, and undo then goes on', async ({ app }) => {
  test.skip(process.env.MANABOARD_E2E === 'electron', 'The desktop opens files through the system’s dialog.')
  longOldCampaign(app.home, 50_000)
  const page = await atTable(app)
  await page.keyboard.press('ControlOrMeta+O')
  await dialog(page).getByRole('button', { name: /^Two/ }).click()
  const notice = page.getByText(/^Upgrading Long\.manaboard: \d+%$/)
  await expect(notice).toBeVisible()
  await expect(page).toHaveTitle(/^Two/, { timeout: 60_000 })
  await expect(notice).toHaveCount(0)
  // A long file is checked and backed up before its log is read.
  await expect(latest(page)).toContainText(/format \d/, { timeout: 30_000 })
  await type(page, 'undo')
  await expect(page.getByText('editing Tovan: undone.')).toBeVisible()
})
