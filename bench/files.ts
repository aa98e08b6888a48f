import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { decideLine } from '@shared/features/quick-entry/decide'
import { seededDice } from '@shared/testing/game'
import { CampaignFile } from '../src/main/store/campaign-file'
import { DAY } from './play'

export function accepted(outcome, what = 'The benchmark') {
  if (outcome?.kind === 'refusal' || outcome?.kind === 'question')
    throw new Error(`${what}: ${outcome.message}`)
  return outcome
}

/** In a folder of its own, which also serves as its home. */
export const freshPath = ({ folder }) => join(mkdtempSync(join(folder, 'table-')), 'Bench.manaboard')

export function fileOf(place, campaign) {
  const path = freshPath(place)
  accepted(CampaignFile.create(path, campaign, { home: dirname(path) })).close()
  return path
}

export function withOpen(path, work) {
  const file = accepted(CampaignFile.open(path, { home: dirname(path) }))
  try {
    return work(file)
  } finally {
    file.close()
  }
}

export function playLines(file, lines, dice = seededDice()) {
  for (const line of lines)
    accepted(
      file.commit((campaign) => decideLine(campaign, line, dice)),
      line,
    )
}

/** Plays whole days until there are at least `entries`, and gives how many there are. */
export function playDays(path, entries) {
  const days = Math.ceil(entries / DAY.length)
  withOpen(path, (file) => playLines(file, Array(days).fill(DAY).flat()))
  return days * DAY.length
}

/** For files whose making is not timed: in memory, where there is such a folder, a commit waits for no disk. */
export function inFastFolder(work) {
  const folder = mkdtempSync(join(existsSync('/dev/shm') ? '/dev/shm' : tmpdir(), 'manaboard-bench-'))
  try {
    return work({ folder })
  } finally {
    rmSync(folder, { recursive: true })
  }
}
