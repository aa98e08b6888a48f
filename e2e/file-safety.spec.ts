import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { expect, test } from './fixture'
import { atTable, button, dialog, latest, samplePath } from './table'

const LACKS_PLAY = /lacks some of the play.*under Backups/

/** A note is written, and an older copy is then put over the campaign while nothing has it open. */
function overwritten(app) {
  app.cli('import', app.file, samplePath('party.csv'))
  const older = readFileSync(app.file)
  app.cli('do', app.file, 'note The idol hums')
  writeFileSync(app.file, older)
}

async function restoreRow(page, name) {
  await button(page, 'Menu').click()
  await page.getByRole('menuitem', { name: 'Backups' }).click()
  const row = dialog(page).getByRole('row', { name })
  await row.waitFor()
  await button(row, 'Restore').click()
}

for (const [command, ...lines] of [['do', '+1h'], ['backups']])
  test(`“${command}” says once that a sync put an older copy in place overnight`, ({ app }) => {
    overwritten(app)
    expect(app.cli(command, app.file, ...lines)).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(LACKS_PLAY),
    })
    expect(app.cli(command, app.file, ...lines).stderr).toBe('')
  })

test('so does the console, and the GM gets the note back', async ({ app }) => {
  overwritten(app)
  const page = await app.open(app.file)
  await expect(page.getByRole('alert')).toContainText(LACKS_PLAY)
  await restoreRow(page, /lost or replaced/)
  await expect(latest(page)).toContainText('The idol hums')
  await expect(page.getByText(LACKS_PLAY)).toBeHidden()
})

test('a deleted campaign is under the Backups of the one that took its name', async ({ app }) => {
  app.cli('import', app.file, samplePath('party.csv'))
  app.cli('do', app.file, 'note The idol hums')
  rmSync(app.file)
  const page = await atTable(app)
  await restoreRow(page, /which was here before.*lost or replaced/)
  await expect(latest(page)).toContainText('The idol hums')
})
