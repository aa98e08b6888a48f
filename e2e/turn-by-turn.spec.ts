import { expect, test } from './fixture'
import { atTable, row } from './table'

test('at 200% zoom, a foe’s turn brings the order back from the foot of the party', async ({ app }) => {
  const page = await atTable(app, [
    'all init 5',
    'Sera init 40',
    'Brann init 30',
    'add Troll init 20',
    'fight',
  ])
  await page.setViewportSize({ width: 683, height: 384 })
  const lit = page.locator('ol > [aria-current]')
  await page.keyboard.press('n')
  await expect(row(page, 'Brann')).toBeInViewport()
  await expect(lit).not.toBeInViewport()

  await page.keyboard.press('n')
  await expect(lit).toContainText('Troll')
  await expect(lit).toBeInViewport()
  await expect(page.getByRole('region', { name: 'Acting' }).getByRole('heading')).toBeInViewport()
})
