export const MENUS = ['File', 'Edit', 'Time', 'Fight', 'View', 'Help'] as const

export interface Action {
  label: string
  menu: (typeof MENUS)[number]
  /** `Mod` is Ctrl, or Cmd on a Mac. */
  keys?: string
  /** Holding its key down does not start it again. */
  unrepeated?: boolean
}

/** Everything that a button, a shortcut, the palette, the native menu or the `?` sheet can start. */
export const ACTIONS = {
  newCampaign: { label: 'New campaign…', menu: 'File' },
  openCampaign: { label: 'Open a campaign…', menu: 'File', keys: 'Mod+O' },
  saveCopy: { label: 'Save a copy…', menu: 'File' },
  backups: { label: 'Backups…', menu: 'File' },
  importParty: { label: 'Import a party…', menu: 'File', keys: 'Mod+I' },
  exportParty: { label: 'Export…', menu: 'File', keys: 'Mod+E' },
  copyForChat: { label: 'Copy the party for a chat', menu: 'File' },
  printHandout: { label: 'Print the handout…', menu: 'File', keys: 'Mod+P' },
  playersScreen: { label: 'The players’ screen…', menu: 'File', keys: 'V' },
  seats: { label: 'Seats: the players’ phones…', menu: 'File' },
  undo: { label: 'Undo', menu: 'Edit', keys: 'Mod+Z' },
  redo: { label: 'Redo', menu: 'Edit', keys: 'Mod+Shift+Z' },
  palette: { label: 'Type a line…', menu: 'Edit', keys: 'Mod+K' },
  addCharacter: { label: 'Add a character…', menu: 'Edit', keys: 'A' },
  addNote: { label: 'Write a note…', menu: 'Edit', keys: 'W' },
  takeProposal: { label: 'Take a player’s proposal', menu: 'Edit', keys: 'Y', unrepeated: true },
  takeProposalWithDie: {
    label: 'Take a proposal, with a real die for its save',
    menu: 'Edit',
    keys: 'Shift+Y',
    unrepeated: true,
  },
  editProposal: { label: 'Edit a player’s proposal', menu: 'Edit' },
  declineProposal: { label: 'Decline a player’s proposal', menu: 'Edit' },
  beginPlay: { label: 'Mark the start of play', menu: 'Edit' },
  advanceRound: { label: '+1 round', menu: 'Time', keys: 'R' },
  advanceMinutes: { label: '+10 min', menu: 'Time', keys: 'M' },
  advanceHour: { label: '+1 hour', menu: 'Time', keys: 'H' },
  advanceToDawn: { label: 'To dawn', menu: 'Time', keys: 'D' },
  advanceTo: { label: 'Advance to…', menu: 'Time', keys: 'T' },
  rest: { label: 'Rest', menu: 'Time', keys: 'Z' },
  pass: { label: 'Pass days', menu: 'Time', keys: 'P' },
  resume: { label: 'Resume the rest', menu: 'Time', keys: 'Shift+Z' },
  abandon: { label: 'Drop the interrupted rest', menu: 'Time' },
  addEffect: { label: 'Start an effect…', menu: 'Time', keys: 'E' },
  addAlarm: { label: 'Set an alarm…', menu: 'Time', keys: 'Shift+E' },
  startFight: { label: 'Fight', menu: 'Fight', keys: 'F' },
  nextTurn: { label: 'Next turn', menu: 'Fight', keys: 'N' },
  cast: { label: 'Cast a spell…', menu: 'Fight', keys: 'C' },
  attack: { label: 'Roll the foe’s attack', menu: 'Fight', keys: 'X' },
  fullAttack: { label: 'Roll the foe’s full attack', menu: 'Fight', keys: 'Shift+X' },
  addCondition: { label: 'A condition, on whoever acts…', menu: 'Fight', keys: 'Q' },
  delay: { label: 'Delay', menu: 'Fight', keys: 'Shift+D' },
  ready: { label: 'Ready', menu: 'Fight', keys: 'Shift+R' },
  addFoes: { label: 'Add foes…', menu: 'Fight', keys: 'Shift+A' },
  endFight: { label: 'End the fight', menu: 'Fight', keys: 'Shift+F' },
  showParty: { label: 'Party', menu: 'View' },
  showInventory: { label: 'Inventory', menu: 'View', keys: 'I' },
  showSpells: { label: 'Spells', menu: 'View', keys: 'S' },
  showCalendar: { label: 'Calendar', menu: 'View', keys: 'K' },
  showLog: { label: 'Log', menu: 'View', keys: 'L' },
  recap: { label: 'Recap…', menu: 'View', keys: 'Shift+L' },
  showRules: { label: 'House rules', menu: 'View', keys: 'U' },
  showLab: { label: 'Lab', menu: 'View', keys: 'B' },
  showBestiary: { label: 'Bestiary', menu: 'View', keys: 'O' },
  showEncounters: { label: 'Encounters', menu: 'View', keys: 'G' },
  switchTheme: { label: 'Switch theme', menu: 'View' },
  help: { label: 'Keys and phrases', menu: 'Help', keys: '?' },
} as const satisfies Record<string, Action>

export type ActionId = keyof typeof ACTIONS

export const ACTION_LIST = Object.entries(ACTIONS).map(([id, action]): Action & { id: ActionId } => ({
  id: id as ActionId,
  ...action,
}))
