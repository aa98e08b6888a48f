// This runs the built main, so build first. `npm test` does.
import { expect, test } from 'vitest'
import { longOldCampaign, TOLD } from '../../testing/long-campaign'
import { scratchFolder } from '../../testing/scratch'
import { launchBuiltShell } from './testing/built-shell'

test('the desktop tells in its title and on the taskbar, and then clears both', async () => {
  const home = scratchFolder()
  const { window } = await launchBuiltShell(home, ({ main }) => {
    main.app.emit('open-file', { preventDefault() {} }, longOldCampaign(home))
  })
  expect(window.setTitle.mock.calls.flat()).toEqual([...TOLD.slice(0, -1), 'Manaboard'])
  expect(window.setProgressBar.mock.calls.flat()).toEqual([
    0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, -1,
  ])
  expect(window.show.mock.invocationCallOrder[0]).toBeLessThan(window.setTitle.mock.invocationCallOrder[0])
})
