import { expect } from './fixture'
import { button, dialogsClosed } from './table'

export const tile = (page, name) => button(page.getByRole('group', { name: 'Targets' }), name)
export const result = (page) => page.getByRole('form', { name: 'The result' })
export const target = (page, name) => result(page).getByRole('row', { name: new RegExp(`^${name}`) })
export const left = (page) => result(page).locator('tbody td:last-child')
export const mark = (page, name, how) => button(target(page, name), how).click()

export async function aim(page, caster, spell, targets = []) {
  await button(page, `Cast: ${caster}`).click()
  await page.keyboard.type(`${spell}\n`)
  for (const name of targets) await tile(page, name).click()
}

export async function throwDie(page, die) {
  await page.getByLabel(/for the cast$/).fill(die)
  await page.keyboard.press('Enter')
}

export async function expectLeft(page, hitPoints) {
  await dialogsClosed(page)
  const order = page.getByRole('region', { name: 'Initiative' })
  for (const [name, hp] of Object.entries(hitPoints))
    await expect(order.getByRole('listitem').filter({ hasText: name })).toContainText(String(hp))
}
