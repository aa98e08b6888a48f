// Plays an evening with the sample party and takes the manual's pictures. Every die in sight is typed,
// so that the pictures change only when the product does.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { findChromium, installChromium, isRoot } from './chromium.js'
import { ROOT } from './run.js'
import { build, install } from './set-up.js'

const LAPTOP = { viewport: { width: 1366, height: 768 }, colorScheme: 'dark' }
const PHONE = { viewport: { width: 390, height: 844 }, colorScheme: 'dark', isMobile: true, hasTouch: true }

/** Ends on the troll's turn, with Ilsa next. */
const EVENING = [
  'Brann set ac 19',
  '+2d',
  'to 13:00',
  'Ilsa cast Mage Armor roll 12',
  'Oak mana 9',
  'Wren mana 2',
  '+50m',
  'effect Torch 1h on Brann',
  '+30m',
  'Tovan init 19',
  'Ilsa init 14',
  'Sera init 11',
  'Brann init 7',
  'Oak init 5',
  'Wren init 4',
  'add Troll init 16',
  'add Ogre x2 init 9',
  'add Hell Hound init 6',
  'fight',
  'cast Bless roll 14',
  'next',
  'next',
  'cast Haste on Sera, Brann from Ring roll 12',
  'next',
  'Troll damage 14',
  'next',
  'Oak damage 9',
  'Oak prone',
  'next',
  'next',
  'Ogre 1 damage 11',
  'next',
  'next',
  'next',
  'next',
  'next',
  'Troll full attack Brann roll 15, 4, 17',
]

/** These fill the log, so that the entry with the attack's rolled damage is out of sight. */
const MEANWHILE = [
  'note The ogres will run if the troll falls.',
  'Ogre 2 shaken 2r',
  'Wren cast Cure Light Wounds on Oak roll 15 for 6',
]

const button = (within, name) => within.getByRole('button', { name, exact: true })

const photograph = (page, name) => page.screenshot({ path: join(ROOT, 'docs', name), animations: 'disabled' })

async function firstLine(stream, start = '') {
  for await (const line of createInterface(stream))
    if (line.startsWith(start)) return line.slice(start.length)
  throw new Error('Manaboard stopped before it gave its address.')
}

async function typeDamage(gm, claw, bite) {
  for (const [attack, damage] of Object.entries({ 'Attack 1': claw, 'Attack 3': bite })) {
    await gm.getByLabel(attack).getByLabel('Damage', { exact: true }).fill(String(damage))
    await gm.keyboard.press('Tab')
  }
  await gm.getByText(`Deal ${claw + bite} to Brann`).waitFor()
}

async function pictureFight(gm) {
  await button(gm.getByRole('region', { name: 'Acting' }), 'Change').click()
  // Typing what was rolled logs nothing, so figures that cannot be rolled go first and the log is always as long.
  await typeDamage(gm, 1, 2)
  await typeDamage(gm, 10, 6)
  await button(gm, 'Close').click()
  const deal = button(gm, 'Deal 16 to Brann')
  await deal.waitFor()
  manaboard('do', file, ...MEANWHILE)
  await gm.getByText('Wren casts Cure Light Wounds').first().waitFor()
  await deal.hover()
  await photograph(gm, 'fight.png')
  await deal.click()
  await gm.getByRole('button', { name: /^Next turn/ }).click()
  await gm.getByRole('region', { name: 'Acting' }).getByText('Ilsa', { exact: true }).waitFor()
}

async function pictureSeat(phone) {
  await phone.getByText('Your turn').waitFor()
  await photograph(phone, 'seat.png')
}

async function pictureResult(gm) {
  const saves = { Troll: 'Failed', 'Ogre 1': 'Failed', 'Ogre 2': 'Saved' }
  await button(gm, 'Cast: Ilsa').click()
  await gm.keyboard.type('fireball\n')
  for (const name of [...Object.keys(saves), 'Hell Hound'])
    await button(gm.getByRole('group', { name: 'Targets' }), name).click()
  await gm.getByLabel('The d20 for the cast').fill('9')
  await gm.keyboard.press('Enter')
  const result = gm.getByRole('form', { name: 'The result' })
  await result.getByLabel('Amount').fill('19')
  for (const [name, save] of Object.entries(saves)) {
    // A rolled save stays in sight until it is overruled, so each is turned the other way first.
    for (const mark of [save === 'Saved' ? 'Failed' : 'Saved', save]) {
      const choice = button(result.getByRole('row', { name: new RegExp(`^${name}`) }), mark)
      await choice.click()
      await choice.and(gm.getByRole('button', { pressed: true })).waitFor()
    }
  }
  await result.getByText('20 / 29').waitFor()
  await button(result, 'Land it').hover()
  await photograph(gm, 'result.png')
}

install()
build()
installChromium()
const { chromium } = await import('@playwright/test')

const home = mkdtempSync(join(tmpdir(), 'manaboard-'))
const file = join(home, 'Evening.manaboard')
const bin = join(ROOT, 'bin/manaboard.js')
const env = { ...process.env, MANABOARD_HOME: home }
const manaboard = (...args) => execFileSync(process.execPath, [bin, ...args], { env })

/** Runs the browser host for as long as `use` takes. */
async function serve(options, use) {
  const server = spawn(process.execPath, [bin, file, '--browser', '--no-open', ...options], { env })
  const stopped = once(server, 'exit')
  try {
    await use(server)
  } finally {
    server.kill()
    await stopped
  }
}

const browser = await chromium.launch({ executablePath: findChromium(), chromiumSandbox: !isRoot() })
try {
  manaboard('import', file, join(ROOT, 'resources/samples/party.csv'))
  manaboard('do', file, ...EVENING)
  await serve([], async ({ stdout }) => {
    const gm = await browser.newPage(LAPTOP)
    await gm.goto(await firstLine(stdout))
    await pictureFight(gm)
    await pictureResult(gm)
  })
  await serve(['--seats', '127.0.0.1'], async ({ stderr }) => {
    const phone = await browser.newPage(PHONE)
    await phone.goto(await firstLine(stderr, 'Ilsa: '))
    await pictureSeat(phone)
  })
} finally {
  await browser.close()
  rmSync(home, { recursive: true, maxRetries: 3 })
}
