import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { findChromium, isRoot } from '../scripts/chromium.js'
import { mapValues, percentile } from './sampling'

const ORDER = '[aria-label="Initiative"]'
const ACTING = `${ORDER} [aria-current]`

/** Lets what the last key left behind finish, so that one page does not pay for another's. */
const SETTLE_MS = 60

/**
 * At 60 Hz every change would wait up to 17 ms for its frame, which would pull any ratio towards 1.
 * Without the limit, a frame starts as soon as there is something to draw.
 */
export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    chromiumSandbox: !isRoot(),
    args: ['--disable-frame-rate-limit', '--disable-gpu-vsync'],
  })

async function openPage(browser, url, ready = ACTING) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  await page.goto(url)
  await page.waitForSelector(ready)
  return page
}

/** Runs in the page. A message posted from a frame's callback arrives after its style, layout and paint. */
function watchNextKey({ shown, within }) {
  const read = () => {
    const element = document.querySelector(shown)
    return element instanceof HTMLInputElement ? element.value : element?.textContent
  }
  const before = read()
  let pressed
  addEventListener('keydown', (event) => (pressed = event.timeStamp), { capture: true, once: true })
  window.painted = new Promise((resolve, reject) => {
    const patience = setTimeout(() => reject(new Error(`The key did not change ${shown}.`)), 10_000)
    const observer = new MutationObserver(check)
    function check() {
      if (read() === before) return
      observer.disconnect()
      removeEventListener('input', check)
      clearTimeout(patience)
      const changed = performance.now()
      requestAnimationFrame(() => {
        const frameWait = performance.now() - changed
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve({ ms: performance.now() - pressed, frameWait })
        port2.postMessage(null)
      })
    }
    const everything = { subtree: true, childList: true, attributes: true, characterData: true }
    observer.observe(document.querySelector(within), everything)
    // Typing into a box changes no node.
    addEventListener('input', check)
  })
}

/** Presses a key, and times it until the frame in which what is `shown` has changed. */
export async function press(page, key, shown, within = shown) {
  await page.evaluate(watchNextKey, { shown, within })
  // Asked for ahead of the key, so that the driver says nothing to the page while it is timed.
  const painted = page.evaluate(() => window.painted)
  await sleep(SETTLE_MS)
  await page.keyboard.down(key)
  const sample = await painted
  await page.keyboard.up(key)
  return sample
}

export const pressNextTurn = (page) => press(page, 'n', ACTING, ORDER)

/** Gives `work` a browser and the servers that `serves` start, and stops them all afterwards. */
export async function withPages(serves, work) {
  const servers = {}
  const browser = await launchChromium()
  try {
    for (const [name, serve] of Object.entries(serves)) servers[name] = await serve()
    return await work((name, ready) => openPage(browser, servers[name].url, ready), servers)
  } finally {
    await browser.close()
    for (const server of Object.values(servers)) await server.stop()
  }
}

/** Each contender's figure at a percentile. */
export const timesAt = (samples, rank, field = 'ms') =>
  mapValues(samples, (all) =>
    percentile(
      all.map((sample) => sample[field]),
      rank,
    ),
  )
