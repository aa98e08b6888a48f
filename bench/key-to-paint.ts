import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { findChromium, isRoot } from '../scripts/chromium.js'

const ACTING = '[aria-label="Initiative"] [aria-current]'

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

export async function openPage(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } })
  await page.goto(url)
  await page.waitForSelector(ACTING)
  return page
}

/** Runs in the page. A message posted from a frame's callback arrives after its style, layout and paint. */
function watchNextKey(selector) {
  const acting = () => document.querySelector(selector)?.textContent
  const before = acting()
  let pressed
  addEventListener('keydown', (event) => (pressed = event.timeStamp), { capture: true, once: true })
  window.painted = new Promise((resolve, reject) => {
    const patience = setTimeout(() => reject(new Error('The key did not change who is acting.')), 10_000)
    const observer = new MutationObserver(() => {
      if (acting() === before) return
      observer.disconnect()
      clearTimeout(patience)
      const changed = performance.now()
      requestAnimationFrame(() => {
        const frameWait = performance.now() - changed
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve({ ms: performance.now() - pressed, frameWait })
        port2.postMessage(null)
      })
    })
    const everything = { subtree: true, childList: true, attributes: true, characterData: true }
    observer.observe(document.querySelector(selector).closest('section'), everything)
  })
}

export async function pressNextTurn(page) {
  await page.evaluate(watchNextKey, ACTING)
  // Asked for ahead of the key, so that the driver says nothing to the page while it is timed.
  const painted = page.evaluate(() => window.painted)
  await sleep(SETTLE_MS)
  await page.keyboard.down('n')
  const sample = await painted
  await page.keyboard.up('n')
  return sample
}
