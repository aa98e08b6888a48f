import { expect, test } from './fixture'
import { keyboard, mouse } from './hands'
import { atTable, button, dialog, latest } from './table'

test('an alarm and a missed watch are seen beneath the timeline', async ({ app }) => {
  const page = await atTable(app, ['Ilsa copy Fly then store Ruby 10', 'alarm Bell in 9d'])
  await page.keyboard.press('p')
  await page.getByLabel('How long').fill('14')
  await button(dialog(page), 'Ilsa').click()
  await expect(dialog(page)).toContainText('Nobody keeps Ilsa’s watch')
  await expect(dialog(page)).toContainText('Alarm: Bell.')
  await page.getByRole('button', { name: /^Show \d+ more/ }).click()
  await expect(dialog(page)).toContainText('Tovan is full.')
})

for (const handsOf of [mouse, keyboard])
  test(`a mage’s fortnight is planned with second thoughts, by ${handsOf.name}`, async ({ app }) => {
    const page = await atTable(app, ['Edric scribe Slow then scribe Knock'], 'fudge-party.csv')
    await page.reload()
    const hands = await handsOf(page)
    await hands.press(page.getByRole('button', { name: /^Pass days/ }))
    await hands.write(page.getByLabel('How long'), '14')
    await hands.press(button(page, 'Edric’s tasks'))
    await hands.press(button(page, 'Then study what is due, or else the whole book'))
    await hands.press(button(page, 'Sooner: studying what is due'))
    await expect(dialog(page).getByRole('listitem')).toHaveText([/Studying/, /Knock/])
    await hands.press(button(page, 'Take out studying what is due'))
    await hands.press(button(page, 'Done'))
    await expect(dialog(page)).toContainText('In all: 500d.')
    await hands.press(button(page, 'Let them pass'))
    await expect(latest(page)).toContainText('passes 14 days')
  })
