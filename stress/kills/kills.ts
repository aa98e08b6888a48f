import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { seededDice } from '@shared/testing/game'
import { start } from '@shared/testing/generated'
import { CampaignFile } from '../../src/main/store/campaign-file'
import { orFail } from '../../src/main/store/disk/faults'
import { inspect } from './inspect'
import { journalOf } from './journal'
import { Script } from './script'
import { feedAndKill } from './victim'

/** Every check reads the whole log, so a campaign is retired before that gets slow. */
const KILLS_A_CAMPAIGN = 50
const LINES_FED = 60
const UNDO_STEPS = 3
const CORRECTS = /^(strike|amend|insert|replay) #/

/**
 * One kill in ten falls while the process starts, opens and recovers. Of the rest, one in four waits on
 * until the file is being overwritten, the moment that matters most and that chance seldom finds.
 */
const anyAim = (random) =>
  random(10) === 1
    ? { afterLines: 0, delayMs: random(400) }
    : { afterLines: random(15), delayMs: random(20), whenHot: random(4) === 1 }

async function batter(path, script, count, { random, tally }) {
  let revision = 0
  for (let kill = 1; kill <= count; kill++) {
    const moments = await script.following(revision, LINES_FED)
    const acknowledged = await feedAndKill(path, moments, script.dice, anyAim(random))
    // Until a process has committed something, the journal may be the last one's.
    if (acknowledged > 0) tally.journals[journalOf(path)]++
    const due = revision + acknowledged
    const allowed = script.moments.slice(due, due + 2)
    revision = inspect(path, allowed, kill === count ? Infinity : UNDO_STEPS).revision
    tally.kills++
    for (const { line, inPlay } of moments.slice(0, acknowledged)) {
      if (CORRECTS.test(line)) tally.corrections++
      if (inPlay.length > 0) tally.kinds.add(inPlay.at(-1).script.command.type)
    }
    tally.acknowledged += acknowledged
    tally.unacknowledged += revision - due
  }
}

export async function kills({ seed, kills: total }) {
  const random = seededDice(seed)
  const folder = mkdtempSync(join(tmpdir(), 'manaboard-stress-'))
  const tally = {
    kills: 0,
    acknowledged: 0,
    kinds: new Set(),
    corrections: 0,
    unacknowledged: 0,
    journals: { none: 0, begun: 0, hot: 0 },
  }
  while (tally.kills < total) {
    const { campaign } = start({ seed, scaled: random(2) === 1 })
    const path = join(mkdtempSync(join(folder, 'table-')), 'Stress.manaboard')
    orFail(CampaignFile.create(path, campaign, { home: dirname(path) })).close()
    // Dice of its own, since how many lines are drawn depends on when the kills fall.
    const script = new Script(campaign, seededDice(random(2 ** 30)))
    try {
      await batter(path, script, Math.min(KILLS_A_CAMPAIGN, total - tally.kills), { random, tally })
    } catch (error) {
      writeFileSync(`${path}.lines`, script.moments.flatMap(({ line }) => line ?? []).join('\n'))
      return [`kill ${tally.kills + 1}: ${error.message}\nThe file is kept, beside its lines: ${path}`]
    }
  }
  rmSync(folder, { recursive: true })

  const { begun, hot } = tally.journals
  console.log(
    `${tally.kills} kills: all ${tally.acknowledged} acknowledged commands were there, and none was half there. ` +
      `They were of ${tally.kinds.size} kinds, with ${tally.corrections} corrections. ` +
      `${begun + hot} kills fell inside a transaction, and ${hot} of those left a hot journal; ` +
      `${tally.unacknowledged} fell between a commit and its acknowledgement.`,
  )
  return total > 0 && hot === 0 ? ['no kill left a hot journal, so recovery was not tried.'] : []
}
