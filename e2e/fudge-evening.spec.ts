import { result, tile } from './casts'
import { expect, test } from './fixture'
import { keyboard, mouse } from './hands'
import { button, dialog, dialogsClosed, expectPool, latest, row } from './table'

for (const handsOf of [mouse, keyboard])
  test(`a Fudge evening is played from first launch, by ${handsOf.name}`, async ({ app }) => {
    test.slow()
    const page = await app.open()
    let hands = await handsOf(page)
    const press = (name) => hands.press(page.getByRole('button', { name }).last())
    const box = (label) => dialog(page).getByLabel(label, { exact: true })
    const throwDice = async (roll, dice) => {
      await hands.write(box(`The 4dF for the ${roll}`), dice)
      await hands.press(button(dialog(page), 'Use it'))
    }

    await test.step('a campaign, and a mage with one spell', async () => {
      await press('New campaign')
      await press(/^Fudge/)
      await press('Create')
      await dialogsClosed(page)
      for (const [name, calling] of [
        ['Hob', 'Warrior'],
        ['Hale', ''],
      ]) {
        await press(/^Add a character/)
        await hands.write(box('Name'), name)
        if (calling) await hands.write(box('Class'), calling)
        await press(/^Add$/)
        await dialogsClosed(page)
      }
      await press(/^Hale$/)
      await hands.pick(page.getByLabel('Buy a starting spell'), 'Sleep')
      await expect(latest(page)).toContainText('bought for 100d')
      await expect(button(page, 'Study the whole book: 1 h')).toBeVisible()
      await press(/^Party$/)
    })

    await test.step('a ritual, whose degree is known before the saves are marked', async () => {
      await press('Cast: Hale')
      await hands.tick(page.getByRole('radio', { name: /Ritual, book/ }))
      await hands.press(tile(page, 'Hob'))
      const saves = page.getByRole('group', { name: 'Who saves' })
      await expect(saves).toContainText('Type the dice to see what a save must reach.')
      // Thaumatology +3, against a target of 2.
      await hands.write(box('The 4dF for the cast'), '--00')
      await expect(saves).toContainText('It fails')
      await hands.write(box('The 4dF for the cast'), '=5')
      await expect(saves).toContainText('A save must reach 3.')
      await hands.write(box('The 4dF for the cast'), '+000')
      await expect(saves).toContainText('A save must reach 2.')
      await hands.press(button(saves, 'Hob'))
      await throwDice('cast', '+000')
      await expect(latest(page)).toContainText('degree 2')
      await expect(page.getByRole('timer')).toContainText('08:10:00')
      await expectPool(page, 'Hale', 2, 'Endurance')
    })

    await test.step('a cast with real dice, and a collapse', async () => {
      await press('Cast: Hale')
      await hands.press(tile(page, 'Hob'))
      await throwDice('cast', '++-0')
      await throwDice('endurance check', '-3')
      await expect(result(page)).toContainText('Hale passes out.')
      await press('Land it')
      await expect(latest(page)).toContainText('Hale passes out.')
      await expect(latest(page)).not.toContainText('Hale is unconscious')
      await expectPool(page, 'Hale', 1, 'Endurance')
    })

    await test.step('a night’s rest', async () => {
      await press(/^Rest$/)
      await hands.press(button(dialog(page), 'Sleep'))
      await dialogsClosed(page)
      await expectPool(page, 'Hale', 2, 'Endurance')
    })

    await test.step('a harsher check is adopted, and a kinder one tried in the lab', async () => {
      await press('House rules')
      await hands.tick(page.getByRole('radio', { name: /harsher/ }))
      await press('Adopt the draft')
      await expect(page.getByRole('radio', { name: /harsher in force/ })).toBeChecked()
      await press(/^Lab$/)
      await hands.choose(page.getByLabel('Draft: endurance check must reach'), '0')
      await expect(page.getByRole('region', { name: 'The draft' })).toBeVisible()
      await press('Discard')
      await press(/^Party$/)
      // 80 throws in 81 tire. At Endurance 2, 15 in 81 fall short of +1, and 5 in 81 of 0.
      await expect(row(page, 'Hale')).toContainText('18.3% to pass out')
    })

    await page.reload()
    hands = await handsOf(page)
    await press(/^Undo$/)
    await expect(row(page, 'Hale')).toContainText('6.1% to pass out')
  })
