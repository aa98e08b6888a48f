import { ACTION_LIST } from '../src/shared/protocol/actions'
import { expect, test } from './fixture'
import { holdRequests } from './requests'
import { atTable, button, dialog, dialogsClosed, expectPool, row, type } from './table'

test('the palette completes names, spells and items, previews, and remembers', async ({ app }) => {
  const page = await atTable(app)
  const line = page.getByLabel('Quick entry')
  await page.keyboard.press('ControlOrMeta+K')
  for (const start of ['il', 'ca', 'fireb', 'fr', 'op']) {
    await page.keyboard.type(start)
    await page.keyboard.press('Tab')
  }
  await expect(line).toHaveValue('Ilsa cast Fireball from Opal ')
  await expect(dialog(page)).toContainText('11 mana, DC 16; 80% works, 17% Con damage')
  await page.keyboard.type('roll 9\n')
  await expectPool(page, 'Ilsa', 26)

  await type(page, '+12m')
  await page.keyboard.press('ControlOrMeta+K')
  await expect(page.getByRole('option').first()).toContainText('+12m')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('Ilsa 27 → 28')
})

test('the palette reaches every action', async ({ app }) => {
  const page = await atTable(app, ['rest after 1h', '+1h', 'undo'])
  const offered = new Set(['Type a line…'])
  for (const line of ['', 'Ilsa init 99', 'add Troll init 98', 'fight', 'next']) {
    if (line) await type(page, line)
    await page.keyboard.press('ControlOrMeta+K')
    await expect(page.getByRole('option').first()).toBeVisible()
    for (const label of await page.getByRole('option').locator('.clip').allTextContents()) offered.add(label)
    await page.keyboard.press('Escape')
  }
  // No proposal waits at this table, so its actions alone are not offered.
  expect(ACTION_LIST.filter(({ label }) => !offered.has(label)).map(({ id }) => id)).toEqual([
    'takeProposal',
    'takeProposalWithDie',
    'editProposal',
    'declineProposal',
  ])
})

test('quick fingers: a second Enter does nothing, and lines typed ahead all run in turn', async ({ app }) => {
  const page = await atTable(app)
  await page.keyboard.press('z')
  await page.getByLabel('How long').evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()])
  await dialogsClosed(page)

  // No line is answered until all are typed.
  const release = await holdRequests(page)
  for (const line of ['+1h\n', '+1h', 'brann damage 3']) {
    await page.keyboard.press('ControlOrMeta+K')
    await page.keyboard.type(`${line}\n`)
  }
  await release()
  await expect(row(page, 'Brann')).toContainText('44/47 hp')
  await expect(page.getByRole('timer')).toContainText('18:00:00')
  await dialogsClosed(page)
})

test('an offer to overrule goes when the form changes, and no match is no spell', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Cast: Wren').click()
  await button(page, 'Roll').click()
  await expect(button(page, 'Do it anyway')).toBeVisible()
  await page.getByLabel('Find a spell').fill('qqqq')
  await expect(button(page, 'Do it anyway')).toHaveCount(0)
  await expect(dialog(page)).toContainText('Name a spell, or a level.')
})

test('in a fight a spell’s name is enough, but an action’s name and “?” come first', async ({ app }) => {
  const page = await atTable(app, ['Ilsa init 99', 'fight'])
  await type(page, 'fireb roll 9')
  await expectPool(page, 'Ilsa', 20)
  for (const [line, title] of [
    ['open', 'Open a campaign'],
    ['?', 'Keys and phrases'],
  ]) {
    await page.keyboard.press('ControlOrMeta+K')
    await page.keyboard.type(`${line}\n`)
    await expect(dialog(page).getByRole('heading').first()).toHaveText(title)
    await page.keyboard.press('Escape')
  }
  await expectPool(page, 'Ilsa', 20)
})
