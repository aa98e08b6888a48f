// These run the built program, so build first. `npm test` does.
import { spawnSync } from 'node:child_process'
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { launch } from '../testing/app'
import { longOldCampaign, TOLD } from '../testing/long-campaign'
import { scratchFolder } from '../testing/scratch'

test('the command line tells of a long upgrade on stderr, and the export stays clean', () => {
  const home = scratchFolder()
  const program = join(import.meta.dirname, '../../../bin/manaboard.js')
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [program, 'export', longOldCampaign(home), '--format', 'json'],
    {
      env: { ...process.env, MANABOARD_HOME: home },
      encoding: 'utf8',
    },
  )
  expect(stderr.trim().split('\n')).toEqual(TOLD)
  expect(JSON.parse(stdout).characters).toHaveLength(3)
})

test('the browser host tells its terminal and its pages, of a long one only', () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const { api, home, path, pushes } = launch()
  copyFileSync(join(import.meta.dirname, '../store/testing/format-1.manaboard'), path)
  api.open(path)
  api.open(longOldCampaign(home))
  expect(printed.mock.calls.flat()).toEqual(TOLD)
  printed.mockRestore()
  expect(pushes.map(({ type, trouble }) => (type === 'trouble' ? trouble && trouble.message : type))).toEqual(
    ['snapshot', ...TOLD.slice(0, -1), null, 'snapshot'],
  )
})
