import { expect, test } from './fixture'
import { keyboard, mouse } from './hands'
import { button, dialog, dialogsClosed, latest, row } from './table'

for (const handsOn of [mouse, keyboard])
  test(`a whole first evening, by ${handsOn.name} alone`, async ({ app }) => {
    test.slow()
    const page = await app.open()
    const hands = await handsOn(page)
    const top = page.locator('body:not(:has(.dialog)), .dialog').last()
    const press = (name, within = top) => hands.press(button(within, name).first())
    const write = (label, text) => hands.write(top.getByLabel(label, { exact: true }).first(), text)
    const pick = (label, name) => hands.pick(top.getByRole('combobox', { name: label }), name)
    async function finish(name, logged) {
      await press(name)
      await dialogsClosed(page)
      await expect(latest(page)).toContainText(logged)
    }

    await test.step('a wizard and a fighter', async () => {
      await press(/^New campaign/)
      await write('Title', 'The Barrow')
      await press('Create')
      await dialogsClosed(page)
      for (const [name, calling] of [
        ['Mira', 'Wizard'],
        ['Dorn', 'Fighter'],
      ]) {
        await press(/^Add a character/)
        await write('Name', name)
        await write('Class', calling)
        await finish('Add', `${name} joins`)
      }
      await press('Mira', row(page, 'Mira'))
      await pick('Pick a free spell', 'Sleep')
      await expect(latest(page)).toContainText('learns Sleep')
      await press('Inventory')
      await press(/^Add potion/)
      await write('Spell', 'cure l')
      await press('Potion')
      await finish('Add', 'Potion of Cure Light Wounds')
      await press('Party')
      await press('Effect')
      await press('Torch, 1 h')
      await finish('Start', 'Torch lasts 1 h.')
    })

    await test.step('goblins, Sleep, a wound and a potion', async () => {
      await press('Fight')
      await write('Mira', '30')
      await write(/^Foe/, 'Goblin x2')
      await finish('Roll and start', 'A fight begins')
      await press('Cast: Mira')
      await pick('Find a spell', 'Sleep')
      for (const goblin of ['Goblin 1', 'Goblin 2']) await press(goblin)
      await write('The d20 for the cast', '19')
      await press('Use it')
      for (const goblin of ['Goblin 1', 'Goblin 2'])
        await press('Failed', dialog(page).getByRole('row', { name: goblin }))
      await finish('Land it', 'Mira casts Sleep')
      const coming = page.getByRole('list', { name: 'Coming up' })
      await expect(coming).toContainText('Sleep ends on Goblin')

      for (const goblin of ['Goblin 1', 'Goblin 2']) {
        await press(new RegExp(`^${goblin}.*more$`))
        await write('Amount', '9')
        await finish('Damage', `${goblin} takes 9`)
      }
      await expect(coming).not.toContainText('Sleep')
      await press(/hp$/, row(page, 'Dorn'))
      await write('Amount', '6')
      await finish('Damage', 'Dorn takes 6')
      await finish(/^End/, 'The fight ends')
      await expect(coming).not.toContainText('Sleep')

      await press('Inventory')
      await press('Use')
      await press('Dorn')
      await press('Use it')
      await write('Amount', '5')
      await finish('Land it', 'Wounds on Dorn')
      await press('Party')
    })

    await test.step('a night, a level and the recap', async () => {
      await press('Rest')
      await press('Dorn')
      await finish('Sleep', 'watch: Dorn')
      await expect(page.getByRole('timer')).toContainText('16:00')
      await press('Dorn', row(page, 'Dorn'))
      await press('Level up')
      await write(/^Hit points/, '8')
      await finish('Level up', 'Dorn reaches Fighter 2')
      await press('Party')
      await press('Read the recap')
      await expect(dialog(page)).toContainText(/A fight with Goblin ×2.*Fighter 2/s)
      await press('Done')
      await dialogsClosed(page)
    })

    await test.step('an undo outlasts a reload', async () => {
      await expect(row(page, 'Dorn')).toContainText('Fighter 2')
      await press('Undo')
      await expect(row(page, 'Dorn')).toContainText('Fighter 1')
      await page.reload()
      await expect(row(page, 'Dorn')).toContainText('Fighter 1')
      await expect(page.getByRole('timer')).toContainText('16:00')
      await (await handsOn(page)).press(button(page, 'Redo'))
      await expect(row(page, 'Dorn')).toContainText('Fighter 2')
    })
  })
