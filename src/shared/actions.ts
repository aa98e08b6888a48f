export const MENUS = ['File', 'Edit', 'Table', 'View', 'Help'] as const

export interface Action {
  label: string
  menu: (typeof MENUS)[number]
  /** `Mod` is Ctrl, or Cmd on a Mac. */
  keys?: string
}

/** Everything that a button, a shortcut, the palette, the native menu or the `?` sheet can start. */
export const ACTIONS = {
  newCampaign: { label: 'New campaign…', menu: 'File' },
  openCampaign: { label: 'Open a campaign…', menu: 'File', keys: 'Mod+O' },
  importParty: { label: 'Import a party…', menu: 'File', keys: 'Mod+I' },
  exportParty: { label: 'Export…', menu: 'File', keys: 'Mod+E' },
  undo: { label: 'Undo', menu: 'Edit', keys: 'Mod+Z' },
  redo: { label: 'Redo', menu: 'Edit', keys: 'Mod+Shift+Z' },
  palette: { label: 'Type a line…', menu: 'Edit', keys: 'Mod+K' },
  advanceRound: { label: '+1 round', menu: 'Table', keys: 'R' },
  advanceMinutes: { label: '+10 min', menu: 'Table', keys: 'M' },
  advanceHour: { label: '+1 hour', menu: 'Table', keys: 'H' },
  advanceToDawn: { label: 'To dawn', menu: 'Table', keys: 'D' },
  addCharacter: { label: 'Add a character…', menu: 'Table', keys: 'A' },
  showParty: { label: 'Party', menu: 'View' },
  showInventory: { label: 'Inventory', menu: 'View', keys: 'I' },
  showSpells: { label: 'Spells', menu: 'View', keys: 'S' },
  showRules: { label: 'House rules', menu: 'View', keys: 'U' },
  switchTheme: { label: 'Switch theme', menu: 'View' },
  help: { label: 'Keys and phrases', menu: 'Help', keys: '?' },
} as const satisfies Record<string, Action>

export type ActionId = keyof typeof ACTIONS

export const ACTION_LIST = Object.entries(ACTIONS).map(([id, action]): Action & { id: ActionId } => ({
  id: id as ActionId,
  ...action,
}))
