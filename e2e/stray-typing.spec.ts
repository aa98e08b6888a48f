import Database from 'better-sqlite3'
import { expect, test } from './fixture'
import { backToBoard, busyTable, PLACES } from './places'
import { watchRequests } from './requests'
import { atTable, button, dialog, dialogsClosed, row } from './table'

/** Between them, these hold a space and the letter of nearly every key. */
const SPELLS = 'hold portal hideous frozen maze ward'

const clickOn = (selector) => async (place) => {
  const target = place.locator(selector).filter({ visible: true }).first()
  if ((await target.count()) === 0) return false
  await target.click()
  return true
}

/** Each gives whether the place had anything of its kind. */
const CLICKS = {
  'on words': clickOn('h2:not(.unseen), h3, p'),
  'on a figure': clickOn('.why'),
  // Create and Restore put another campaign in place of the busy table, and close their dialog only after it.
  'on a button': clickOn(
    'button:enabled:not([aria-pressed], [aria-haspopup], :text-is("Create"), :text-is("Restore"))',
  ),
  'on a toggle': clickOn('button[aria-pressed=false]'),
  'on a tick box': clickOn('[type=checkbox], [type=radio]'),
  'on a menu': clickOn('[aria-haspopup=menu]'),
  'on a name in a picker': async (place, page) =>
    (await clickOn('[aria-autocomplete=list]')(place)) && clickOn('.names [role=option]')(page),
}

/** Raised by every act, undo and redo. It is read once the page has had its answers. */
async function revision(app, unanswered) {
  const db = new Database(app.file, { readonly: true })
  const read = () => db.prepare('SELECT revision FROM head').pluck().get()
  for (let last; ;) {
    if (last === read() && (await unanswered()) === 0) return db.close() && last
    last = read()
    await app.page.waitForTimeout(40)
  }
}

const isOnBoard = async (page) =>
  (await page.locator('.dialog').count()) === 0 && (await page.locator('.stage > .board').count()) > 0

for (const [kind, click] of Object.entries(CLICKS))
  test(`in every view and dialog, a spell’s name typed after a click ${kind} changes nothing`, async ({
    app,
  }) => {
    test.setTimeout(240_000)
    const page = await busyTable(app)
    const unanswered = await watchRequests(page)
    const tried = []
    for (const [name, steps] of Object.entries(PLACES)) {
      for (const step of steps) await step(page)
      const before = await revision(app, unanswered)
      const place = page.locator('.stage, .dialog').last()
      const busy = (await page.locator('.popup:not(.tip)').count()) > 0
      if (!busy && !(await isOnBoard(page)) && (await click(place, page))) {
        const clicked = await revision(app, unanswered)
        // A click may close the place, and on the board the keys are meant to work.
        if (!(await isOnBoard(page))) {
          await page.keyboard.type(SPELLS)
          expect(await revision(app, unanswered), name).toBe(clicked)
          tried.push(name)
        }
        if (clicked > before) app.cli('do', app.file, 'undo')
      }
      await backToBoard(page)
    }
    expect(tried.length).toBeGreaterThan(1)
  })

test('a view with a search takes letters as search, and another says where the keys work', async ({
  app,
}) => {
  const page = await atTable(app)
  await page.keyboard.press('s')
  await page.keyboard.type('heroism')
  await expect(page.getByLabel('Find a spell')).toHaveValue('heroism')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')

  await page.keyboard.press('k')
  await page.keyboard.press('h')
  await expect(page.getByRole('alert')).toContainText('work on the board')
  await page.keyboard.press('Escape')
  await page.keyboard.press('h')
  await expect(page.getByRole('timer')).toContainText('09:00:00')
})

test('after a click in a picker, the next name goes into the same box', async ({ app }) => {
  const page = await atTable(app)
  await button(row(page, 'Ilsa'), 'Ilsa').click()
  await page.getByRole('combobox', { name: 'Write one in' }).click()
  await page.getByRole('option', { name: 'Acid Fog' }).click()
  await page.keyboard.type('hold portal\n')
  await expect(page.getByRole('list', { name: 'Spellbook' })).toContainText(/Acid Fog.*Hold Portal/s)
})

test('a click outside closes a dialog only while nothing has been put in it', async ({ app }) => {
  const page = await atTable(app)
  await page.keyboard.press('w')
  await expect(dialog(page)).toBeVisible()
  await page.mouse.click(20, 700)
  await dialogsClosed(page)

  await page.keyboard.press('w')
  await page.keyboard.type('The door')
  await page.mouse.click(20, 700)
  await page.keyboard.type(' is ajar')
  await expect(page.getByLabel('The note')).toHaveValue('The door is ajar')
})

test('a box for a number never turns with the wheel, and objects to anything else', async ({ app }) => {
  const page = await atTable(app)
  await button(row(page, 'Brann'), '47 hp').click()
  await page.keyboard.type('1x6\n')
  await expect(dialog(page).getByRole('alert')).toHaveText('“1x6” is not a number, or dice such as 2d6+3.')
  await page.keyboard.press('Escape')
  await expect(row(page, 'Brann')).toContainText(/[^/]47 hp/)

  await page.keyboard.press('u')
  const cost = page.getByLabel('Mana at level 3')
  await cost.click()
  await page.mouse.wheel(0, 120)
  await page.keyboard.press('Tab')
  await expect(cost).toHaveValue('11')
  await expect(page.getByRole('region', { name: 'The draft' })).toHaveCount(0)
})

test('a dialog never writes into a campaign that another window has opened meanwhile', async ({ app }) => {
  test.skip(process.env.MANABOARD_E2E === 'electron', 'The desktop has one console.')
  const page = await atTable(app)
  await page.keyboard.press('w')
  await page.keyboard.type('For the Vale')
  const other = await page.context().newPage()
  await other.goto(page.url())
  await expect(other.getByRole('timer')).toBeVisible()
  await other.keyboard.press('ControlOrMeta+O')
  await other.getByRole('button', { name: 'Try the sample: Fudge' }).click()
  await expect(page).toHaveTitle(/Fudge/)

  await button(page, 'Write it').click()
  await expect(dialog(page).getByRole('alert')).toContainText('Nothing was changed')
  await expect(page.getByLabel('The note')).toHaveValue('For the Vale')
  await expect(other.getByRole('region', { name: 'Log', exact: true })).not.toContainText('For the Vale')
})
