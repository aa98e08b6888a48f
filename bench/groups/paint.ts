import assert from 'node:assert/strict'
import { playLines, withOpen } from '../files'
import { pressNextTurn, timesAt, withPages } from '../key-to-paint'
import { longCampaign } from '../long-campaign'
import { interleave } from '../sampling'
import { serveBarePage, serveConsole } from '../servers'

export async function serveFight(bench, party, combatants) {
  const path = await longCampaign(bench, party)
  const foes = combatants > party ? [`add Goblin x${combatants - party}`] : []
  withOpen(path, (file) => {
    playLines(file, [...foes, 'fight'])
    assert.equal(Object.keys(file.campaign.fight.combatants).length, combatants)
  })
  return serveConsole(path)
}

function pressKeys(bench) {
  const serves = {
    bare: () => serveBarePage(bench),
    few: () => serveFight(bench, 8, 8),
    small: () => serveFight(bench, 8, 100),
    large: () => serveFight(bench, 80, 100),
  }
  return withPages(serves, async (open) => {
    const contenders = {}
    for (const name of Object.keys(serves)) {
      const page = await open(name)
      contenders[name] = () => pressNextTurn(page)
    }
    return interleave(bench.samples(300), contenders)
  })
}

export async function paint(bench) {
  const samples = await pressKeys(bench)
  const [p50, p95] = [timesAt(samples, 50), timesAt(samples, 95)]
  const frameWait = timesAt(samples, 95, 'frameWait').bare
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
