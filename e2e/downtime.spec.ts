import { expect, test } from './fixture'
import { atTable } from './table'

test('after downtime, one player is handed their own page', async ({ app }) => {
  const page = await atTable(app, ['Ilsa damage 7', 'Ilsa copy Slow roll 20', 'pass 7d'])
  await page.keyboard.press('ControlOrMeta+E')
  await page.getByLabel('Pages of the handout').selectOption('Ilsa’s alone')
  await page.getByRole('button', { name: /^Print/ }).click()
  await expect(page.frameLocator('#printing').locator('section')).toHaveText([/Ilsa.*To pay\s*600 gp/s])
  const saved = await app.exported(() => page.getByRole('button', { name: /^Handout/ }).click())
  expect(saved.match(/<h2>.*<\/h2>/g)).toEqual(['<h2>Ilsa</h2>'])
})
