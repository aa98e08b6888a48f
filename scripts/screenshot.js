// Plays a few lines on the sample party and photographs the console, for the README.
import { execFileSync, spawn } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { findChromium, installChromium, isRoot } from './chromium.js'
import { ROOT } from './run.js'
import { build, install } from './set-up.js'

const EVENING = [
  '+2d',
  'to 13:00',
  'Ilsa cast Mage Armor roll 12',
  'Oak mana 9',
  'Wren mana 2',
  '+50m',
  'effect Torch 1h on Brann',
  'Wren sleep',
  '+30m',
  'Ilsa init 18',
  'Tovan init 12',
  'Sera init 11',
  'Brann init 7',
  'Oak init 5',
  'Wren init 4',
  'add Goblin x2 init 15',
  'add Worg init 9',
  'fight',
  'cast Haste on Sera, Brann from Ring roll 12',
  'next',
  'next',
  'next',
  'cast Bless roll 14',
  'next',
  'Goblin 2 damage 11',
  'next',
  'Oak damage 9',
  'Oak prone',
  'next',
  'next',
  'next',
  'next',
  'cast Fireball roll 4 save 17',
]

install()
build()
installChromium()
const { chromium } = await import('@playwright/test')

const home = mkdtempSync(join(tmpdir(), 'manaboard-'))
const file = join(home, 'Evening.manaboard')
const bin = join(ROOT, 'bin/manaboard.js')
const env = { ...process.env, MANABOARD_HOME: home }
execFileSync(process.execPath, [bin, 'import', file, join(ROOT, 'resources/samples/party.csv')], { env })
execFileSync(process.execPath, [bin, 'do', file, ...EVENING], { env })

const server = spawn(process.execPath, [bin, file, '--browser', '--no-open'], { env })
const browser = await chromium.launch({ executablePath: findChromium(), chromiumSandbox: !isRoot() })
try {
  const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next()
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, colorScheme: 'dark' })
  await page.goto(url)
  await page.getByText('Ilsa’s Fireball fails').waitFor()
  await page.screenshot({ path: join(ROOT, 'docs/console.png'), animations: 'disabled' })
} finally {
  await browser.close()
  server.kill()
  rmSync(home, { recursive: true, maxRetries: 3 })
}
