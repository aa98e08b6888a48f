import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixture'
import { expectPool, row, type } from './table'

test('the last of seventy wizards is reached by scrolling, or by Tab, and is up to date', async ({ app }) => {
  const school = join(app.home, 'school.csv')
  const pupils = Array.from({ length: 70 }, (_, at) => `Pupil ${at + 1},Wizard,1,16,20,0`)
  writeFileSync(school, ['Name,Class,Level,Int,Max mana,Mana', ...pupils].join('\n'))
  app.cli('import', app.file, school)
  const page = await app.open(app.file)
  await type(page, 'pupil 70 mana 7')

  await page.getByRole('button', { name: 'Cast: Pupil 29', exact: true }).focus()
  await expect(async () => {
    await page.keyboard.press('Tab')
    await expect(row(page, 'Pupil 31').locator(':focus')).toHaveCount(1, { timeout: 100 })
  }).toPass({ intervals: [50] })

  await row(page, 'Pupil 40').hover()
  await page.mouse.wheel(0, 10_000)
  await expectPool(page, 'Pupil 70', 7)
})
