import { expect } from './fixture'
import { button, dialog, dialogsClosed } from './table'

export const LOOPBACK = '127.0.0.1 (this computer alone)'

export const card = (page) => page.getByRole('region', { name: 'Proposal' })

/** Leaves the Seats dialog open, with the seats open on loopback. */
export async function showSeats(page) {
  await button(page, 'Menu').click()
  await page.getByRole('menuitem', { name: 'Seats' }).click()
  await dialog(page).getByRole('combobox').selectOption({ label: LOOPBACK })
  if (await button(page, 'Open the seats').isVisible()) await button(page, 'Open the seats').click()
  await expect(button(page, 'Close the seats')).toBeVisible()
}

/** Opens the seats, and gives a way to propose as each of these players' phones would. */
export async function seated(page, ...names) {
  await showSeats(page)
  const phones = []
  for (const name of names) {
    await dialog(page)
      .getByRole('button', { name: new RegExp(`^${name}`) })
      .click()
    const url = await dialog(page).locator('code').innerText()
    phones.push(async (proposal) => {
      const body = JSON.stringify({ key: crypto.randomUUID().replaceAll('-', ''), proposal })
      const headers = { 'Content-Type': 'application/json' }
      const response = await fetch(new URL('propose', url), { method: 'POST', headers, body })
      expect(response.ok).toBe(true)
    })
  }
  await page.keyboard.press('Escape')
  await dialogsClosed(page)
  return phones
}
