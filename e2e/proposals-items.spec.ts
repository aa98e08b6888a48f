import { expect } from './fixture'
import { test } from './phones'
import { card } from './proposals'
import { button, dialogsClosed, latest, row } from './table'

const KIT = [
  'Ilsa wand Magic Missile 2',
  'Brann potion Cure Light Wounds',
  'Brann damage 20',
  'add Ogre hp 60',
  'fight',
]

const sent = (phone) => phone.getByRole('region', { name: 'Sent to the GM' })

async function use(phone, item, target) {
  await phone.getByRole('button', { name: item }).tap()
  if (target) await phone.getByLabel(target).check()
  await button(phone, 'Send to the GM').tap()
}

test('a wand and a potion are proposed, outlast a reload, and are taken, undone and edited', async ({
  seats,
}) => {
  const gm = await seats.open(KIT)
  const [ilsa, brann] = [await seats.phone('Ilsa'), await seats.phone('Brann')]
  await ilsa.locator('summary', { hasText: 'Items' }).tap()
  await use(ilsa, /Wand of Magic Missile/, 'Ogre')
  await expect(card(gm)).toContainText('Use Wand of Magic Missile on Ogre')
  await use(brann, /Cure Light Wounds/)
  await gm.reload()
  await expect(card(gm)).toContainText(/Magic Missile on Ogre.*1 more/)
  await gm.keyboard.press('y')
  await expect(latest(gm)).toContainText('Ilsa uses Wand of Magic Missile')
  await expect(sent(ilsa)).toContainText('Ogre is hurt')

  await button(gm, 'Undo').click()
  await expect(sent(ilsa)).not.toContainText('Ogre is hurt')
  await expect(card(gm)).toContainText('From Brann’s seat')
  await button(card(gm), 'Edit').click()
  await expect(gm.getByLabel('Quick entry')).toHaveValue(/Brann use .*Cure Light Wounds/)
  await gm.getByLabel('Quick entry').fill('Ilsa use wand on Ogre')
  await gm.keyboard.press('Enter')
  await dialogsClosed(gm)
  await expect(latest(gm)).toContainText('Ilsa uses Wand of Magic Missile')
  await expect(sent(brann)).toContainText('Waiting for the GM')

  await button(card(gm), 'Edit').click()
  await gm.keyboard.press('End')
  await gm.keyboard.type(' for 6\n')
  await expect(row(gm, 'Brann')).toContainText('33/47')
  await expect(sent(brann)).toContainText('The GM took it')
  await expect(card(gm)).toBeHidden()
})

test('a potion that is gone before the GM comes to it cannot be taken, and is declined', async ({
  app,
  seats,
}) => {
  const gm = await seats.open(KIT)
  const brann = await seats.phone('Brann')
  await use(brann, /Cure Light Wounds/)
  await expect(card(gm)).toContainText('Cure Light Wounds')
  app.cli('do', app.file, 'Brann use potion for 2')
  await expect(button(card(gm), 'Take Y')).toBeHidden()
  await expect(button(card(gm), 'Decline')).toBeEnabled()
  await gm.keyboard.press('y')
  await expect(gm.getByRole('alert')).toContainText(/overtaken.*Nothing was changed/)
  await button(card(gm), 'Decline').click()
  await expect(sent(brann)).toContainText('The GM declined it')
  await expect(row(gm, 'Brann')).toContainText('29/47')
})
