import { expect, test } from './fixture'
import { atTable, button, dialog, latest } from './table'

const PARTY = [
  'Party Member Name,Player,Class,Level,Str,Dex,Con,Int,Wis,Cha,HP,AC,Fort Save,Ref,Will,Init,Spellcraft,ASF,Gear,Spells,Spot',
  'Anwen,Jo,Wizard (Evoker),5th,8,14,12,17 (+3),10,10,18/24,15/12/13,+2 (+4 vs poison),3,5,2,8,0%,Cloak of Resistance +1,Fireball,2',
  'Bede,Al,Cleric of Pelor,4,12,10,14,10,16,12,30,18,6,1,7,0,,,,,3',
  'Corin,Mo,Fighter/Wizard,2/3,15,12,14,14,10,8,31,16,6,2,3,1,6,10%,,Sleep,0',
  'Dara,Vi,Warlock,5,10,14,12,10,10,17,22,14,2,3,4,2,,,,,1',
].join('\n')

test('a wide sheet’s preview leads with who comes and what is doubtful', async ({ app }) => {
  const page = await atTable(app)
  await page.setViewportSize({ width: 1366, height: 768 })
  await page.keyboard.press('ControlOrMeta+I')
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: /Choose files/ }).click(),
  ])
  await chooser.setFiles({ name: 'party.csv', mimeType: 'text/csv', buffer: Buffer.from(PARTY) })
  for (const words of ['Corin and Dara will be added', 'is read as Wizard', '“Warlock” gives no mana'])
    await expect(dialog(page).getByText(words)).toBeInViewport({ ratio: 1 })
  await expect(dialog(page).getByRole('combobox').first()).toBeHidden()
  await button(page, 'Import 4 characters').click()
  await expect(latest(page)).toContainText('Imported party.csv')
})
