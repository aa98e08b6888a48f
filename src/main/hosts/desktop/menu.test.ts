import type { MenuItemConstructorOptions as Item } from 'electron'
import { expect, test } from 'vitest'
import { ACTION_LIST } from '@shared/protocol/actions'
import { menuTemplate } from './menu'

function menuItems({ isMac }: { isMac: boolean }): Item[] {
  const recent = [{ path: 'dragons.manaboard', title: 'Dungeons & Dragons' }]
  const template = menuTemplate({ recent, openCampaign() {}, startAction() {} }, isMac)
  return template.flatMap((menu) => (menu.submenu ?? []) as Item[])
}

test('lists every action', () => {
  const labels = menuItems({ isMac: false }).map((item) => item.label)
  expect(labels).toEqual(expect.arrayContaining(ACTION_LIST.map((action) => action.label)))
})

test('shows shortcuts but leaves the keys to the page', () => {
  const shortcuts = menuItems({ isMac: false }).filter((item) => item.accelerator)
  expect(shortcuts.map((item) => item.accelerator)).toEqual(expect.arrayContaining(['H', 'CmdOrCtrl+Z']))
  expect(shortcuts.filter((item) => item.registerAccelerator !== false)).toEqual([])
})

test('on a Mac, takes no bare key, and has the clipboard roles but not the undo role', () => {
  const items = menuItems({ isMac: true })
  expect(items.filter((item) => item.accelerator && !item.accelerator.startsWith('CmdOrCtrl+'))).toEqual([])
  const roles = items.map((item) => item.role)
  expect(roles).toEqual(expect.arrayContaining(['cut', 'copy', 'paste', 'selectAll']))
  expect(roles).not.toContain('undo')
})

test('keeps the ampersand in a recent title', () => {
  const recent = menuItems({ isMac: false }).find((item) => item.label === 'Open Recent')
  expect(recent?.submenu).toMatchObject([{ label: 'Dungeons && Dragons' }])
})
