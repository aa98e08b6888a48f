import { expect } from './fixture'
import { test } from './phones'
import { type } from './table'

const outOfTouch = (television) => television.getByText('Out of touch')
const time = (television) => television.getByRole('heading', { level: 1 })

test('the television shows the players’ screen, and finds Manaboard again after a restart', async ({
  seats,
}) => {
  const gm = await seats.open(['all init 5', 'add Ogre init 12', 'add Imp init 1 hidden', 'fight'])
  const television = await seats.phone('The television', undefined, '08:00')
  const order = television.getByRole('region', { name: 'Initiative' })
  await expect(order).toContainText('Ogre')
  await expect(order).not.toContainText('Imp')
  await type(gm, 'Imp reveal')
  await expect(order).toContainText('Imp')
  await seats.quit()
  await expect(outOfTouch(television)).toBeVisible()
  await seats.start()
  await expect(outOfTouch(television)).toBeHidden()
})

test('a television whose network falls silent says so, and connects afresh', async ({ seats }) => {
  const gm = await seats.open()
  let isSilent = false
  async function prepare(page) {
    await page.clock.install()
    await page.route('**', (route) => (isSilent ? route.abort() : route.continue()))
    await page.routeWebSocket(/pushes$/, (socket) =>
      socket.connectToServer().onMessage((message) => isSilent || socket.send(message)),
    )
  }
  const television = await seats.phone('The television', prepare, '08:00')
  isSilent = true
  await type(gm, '+1h')
  await television.clock.fastForward('00:20')
  await expect(outOfTouch(television)).toBeVisible()
  isSilent = false
  await expect(time(television)).toContainText('09:00')
  await expect(outOfTouch(television)).toBeHidden()
})
