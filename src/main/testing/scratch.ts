import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { sampleGame, seededDice } from '@shared/testing/game'
import { asTyped } from '../desk/correcting'
import { CampaignFile } from '../store/campaign-file'

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'manaboard-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Closed when the test ends. */
export function kept(file) {
  onTestFinished(() => file.close?.())
  return file
}

export function sampleFile() {
  const home = scratchFolder()
  return kept(CampaignFile.create(join(home, 'Test.manaboard'), sampleGame().campaign, { home, waitMs: 20 }))
}

export const reopened = ({ path }) => kept(CampaignFile.open(path, { home: dirname(path) }))

export function play(file, ...lines) {
  const dice = seededDice(file.snapshot.revision)
  return lines.map((line) => file.commit(asTyped(line, dice))).at(-1)
}
