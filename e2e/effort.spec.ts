import { expect, test } from './fixture'
import { card, seated } from './proposals'
import { atTable, button, dialogsClosed, effortOf, expectPool, latest, row } from './table'

const clock = (page) => page.getByRole('timer')

test('an hour, a turn and an undo each take one key or click', async ({ app }) => {
  const page = await atTable(app)
  expect(await effortOf(page, () => page.keyboard.press('h'))).toBe(1)
  expect(await effortOf(page, () => button(page, '+1 hour').click())).toBe(1)
  await expect(clock(page)).toContainText('10:00:00')
  expect(await effortOf(page, () => page.keyboard.press('ControlOrMeta+Z'))).toBe(1)
  await expect(clock(page)).toContainText('09:00:00')

  app.cli('do', app.file, 'all init 5', 'Oak init 20', 'Sera init 19', 'fight')
  await expect(row(page, 'Oak')).toHaveAttribute('aria-current', 'true')
  expect(await effortOf(page, () => page.keyboard.press('n'))).toBe(1)
  await expect(row(page, 'Sera')).toHaveAttribute('aria-current', 'true')
})

test('a player’s proposal is taken with one key or click', async ({ app }) => {
  const page = await atTable(app)
  const [ilsa] = await seated(page, 'Ilsa')
  for (const [take, left] of [
    [() => page.keyboard.press('y'), 27],
    [() => button(page, 'Take Y').click(), 23],
  ]) {
    await ilsa({ kind: 'cast', spell: 'Shield', die: '14' })
    await expect(card(page)).toBeVisible()
    expect(await effortOf(page, take)).toBe(1)
    await expectPool(page, 'Ilsa', left)
    await expect(card(page)).toBeHidden()
  }
})

test('an activity takes one click, for one or for all', async ({ app }) => {
  const page = await atTable(app)
  expect(await effortOf(page, () => button(row(page, 'Wren'), 'Heavy').click())).toBe(1)
  await expect(row(page, 'Wren')).toContainText('+2/h')
  expect(
    await effortOf(page, () =>
      button(page.getByRole('group', { name: 'Everyone’s activity' }), 'Sleep').click(),
    ),
  ).toBe(1)
  await expect(page.getByText('+10/h')).toHaveCount(5)
})

test('a recent spell is repeated in two, and any spell takes a few letters', async ({ app }) => {
  const page = await atTable(app, ['Ilsa cast Shield roll 9'])
  const again = await effortOf(page, async () => {
    await button(page, 'Cast: Ilsa').click()
    await button(page, 'Roll').click()
  })
  await expectPool(page, 'Ilsa', 23)
  await dialogsClosed(page)
  const typed = await effortOf(page, async () => {
    await page.keyboard.press('ControlOrMeta+K')
    await page.keyboard.type('il slee\n')
  })
  await expect(latest(page)).toContainText('Ilsa casts Sleep')
  expect([again, typed]).toEqual([2, 9])
})

test('an entry leads to its correction’s preview in two at most', async ({ app }) => {
  const page = await atTable(app, ['Brann damage 5'])
  const toPreview = async (act) => {
    const effort = await effortOf(page, act)
    await expect(page.getByRole('dialog')).toContainText('One undo takes it all back')
    await page.keyboard.press('Escape')
    await dialogsClosed(page)
    return effort
  }
  expect(await toPreview(() => button(page, 'Strike out: #2').click())).toBe(1)
  await latest(page).click()
  const byKeys = await toPreview(async () => {
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
  })
  expect(byKeys).toBe(2)
})

test('a night’s rest and a rolled fight take two each', async ({ app }) => {
  const page = await atTable(app)
  const inTwo = (key) =>
    effortOf(page, async () => {
      await page.keyboard.press(key)
      await expect(page.getByRole('dialog')).toBeVisible()
      await page.keyboard.press('Enter')
      await dialogsClosed(page)
    })
  expect([await inTwo('z'), await inTwo('f')]).toEqual([2, 2])
  await expect(clock(page)).toContainText('16:00:00')
  await expect(page.getByRole('region', { name: 'Initiative' }).getByRole('listitem')).toHaveCount(6)
})

test('first launch to a first cast takes three', async ({ app }) => {
  const page = await app.open()
  const effort = await effortOf(page, async () => {
    await page.getByRole('button', { name: 'Try the sample: Mana' }).click()
    await button(page, 'Cast: Ilsa').click()
    await button(page, 'Roll').click()
  })
  await expect(latest(page)).toContainText('Ilsa casts')
  expect(effort).toBe(3)
})

test('a foe’s attack takes one, its damage one more, and a condition on whoever acts two or three', async ({
  app,
}) => {
  const page = await atTable(app, [
    'Brann set ac 5',
    'add Bat Swarm init 99',
    'fight',
    'bat swarm target brann',
  ])
  const panel = page.getByRole('region', { name: 'Acting' })
  expect(await effortOf(page, () => page.keyboard.press('x'))).toBe(1)
  await expect(panel).toContainText(/Deal \d to Brann/)
  expect(await effortOf(page, () => page.keyboard.press('Enter'))).toBe(1)
  await expect(latest(page)).toContainText('Brann takes')
  const condition = await effortOf(page, async () => {
    await button(panel, 'Condition').click()
    await button(page, 'Dazzled').click()
  })
  await expect(button(panel, 'Dazzled')).toBeVisible()
  await dialogsClosed(page)
  const byKeys = await effortOf(page, async () => {
    await page.keyboard.press('q')
    await expect(button(page, 'Asleep')).toBeFocused()
    await page.keyboard.type('s\n')
  })
  await expect(latest(page)).toContainText('Shaken')
  await dialogsClosed(page)
  const byNumber = await effortOf(page, async () => {
    await page.keyboard.press('q')
    await expect(button(page, 'Asleep')).toBeFocused()
    await page.keyboard.press('s')
    await page.keyboard.press(await button(page, 'Stunned').locator('kbd').innerText())
  })
  await expect(latest(page)).toContainText('Stunned')
  expect([condition, byKeys, byNumber]).toEqual([2, 3, 3])
})
