import assert from 'node:assert/strict'
import { playLines, withOpen } from '../files'
import { launchChromium, openPage, pressNextTurn } from '../key-to-paint'
import { longCampaign } from '../long-campaign'
import { interleave, mapValues, percentile } from '../sampling'
import { serveBarePage, serveConsole } from '../servers'

export async function serveFight(bench, party, combatants) {
  const path = await longCampaign(bench, party)
  const foes = combatants > party ? [`add Goblin x${combatants - party} hp 6`] : []
  withOpen(path, (file) => {
    playLines(file, [...foes, 'fight'])
    assert.equal(Object.keys(file.campaign.fight.combatants).length, combatants)
  })
  return serveConsole(path)
}

async function pressKeys(bench) {
  const servers = {}
  const browser = await launchChromium()
  try {
    servers.bare = await serveBarePage(bench)
    servers.few = await serveFight(bench, 8, 8)
    servers.small = await serveFight(bench, 8, 100)
    servers.large = await serveFight(bench, 80, 100)
    const contenders = {}
    for (const [name, { url }] of Object.entries(servers)) {
      const page = await openPage(browser, url)
      contenders[name] = () => pressNextTurn(page)
    }
    return await interleave(bench.samples(300), contenders)
  } finally {
    await browser.close()
    for (const server of Object.values(servers)) await server.stop()
  }
}

export async function paint(bench) {
  const samples = await pressKeys(bench)
  const at = (rank, field) =>
    mapValues(samples, (all) =>
      percentile(
        all.map((sample) => sample[field]),
        rank,
      ),
    )
  const [p50, p95] = [at(50, 'ms'), at(95, 'ms')]
  const frameWait = at(95, 'frameWait').bare
  return {
    rows: [
      {
        what: `Next turn, key to paint, 100 combatants, ${bench.entries.toLocaleString('en')} entries (p95)`,
        against: 'a bare page: one durable write, one line redrawn',
        goal: 1.5,
        small: [p95.small, p95.bare],
        large: [p95.large, p95.bare],
      },
      {
        what: 'The same (median)',
        against: '8 combatants',
        goal: 1.5,
        small: [p50.small, p50.few],
        large: [p50.large, p50.few],
      },
    ],
    note:
      `The bare page takes ${p50.bare.toFixed(1)} ms at the median. Frames are not paced: ` +
      `its change waited ${frameWait.toFixed(1)} ms for one at p95, where 60 Hz would allow 17.`,
  }
}
