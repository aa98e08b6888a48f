import { useColorMode } from '@vueuse/core'
import { defineStore } from 'pinia'
import type { Component } from 'vue'
import type { ActionId } from '@shared/actions'
import type { Command } from '@shared/campaign/commands'
import { systemsInPlay } from '@shared/campaign/systems'
import { TIMES_OF_DAY } from '@shared/time/clock'
import { HOUR, MINUTE, ROUND } from '@shared/time/units'
import ExportDialog from '../files/ExportDialog.vue'
import { useImporting } from '../files/importing'
import InventoryView from '../inventory/InventoryView.vue'
import HelpDialog from '../palette/HelpDialog.vue'
import PaletteDialog from '../palette/PaletteDialog.vue'
import RulesView from '../rules/RulesView.vue'
import NewCharacterDialog from '../sheet/NewCharacterDialog.vue'
import SpellsView from '../spells/SpellsView.vue'
import NewCampaignDialog from '../welcome/NewCampaignDialog.vue'
import OpenDialog from '../welcome/OpenDialog.vue'
import { useCampaign, useConnection } from './connection'
import { useOrders } from './orders'
import { useScreen } from './screen'

export interface Behaviour {
  start: () => unknown
  /** Without it, the action needs an open campaign and no more. */
  available?: () => boolean
  /** What it would send, for a preview. */
  command?: () => Command
}

/** What each entry of the registry of actions does in the page. */
export const useActions = defineStore('actions', () => {
  const connection = useConnection()
  const campaign = useCampaign()
  const screen = useScreen()
  const orders = useOrders()
  const importing = useImporting()
  const { store: chosenTheme, state: theme } = useColorMode({
    attribute: 'data-theme',
    disableTransition: false,
  })

  const always = (): boolean => true
  const dialog = (component: Component): Behaviour => ({ start: () => screen.open(component) })
  const view = (id: ActionId, component: Component): Behaviour => ({
    start: () => screen.show(id, component),
  })
  const sending = (command: () => Command): Behaviour => ({ command, start: () => orders.give(command()) })
  const advance = (seconds: number): Behaviour => sending(() => ({ type: 'advance', seconds }))
  const history = (type: 'undo' | 'redo'): Behaviour => ({
    start: () => orders.give({ type }),
    available: () => Boolean(connection.snapshot?.[type]),
  })

  const behaviours: Record<ActionId, Behaviour> = {
    newCampaign: { ...dialog(NewCampaignDialog), available: always },
    openCampaign: { ...dialog(OpenDialog), available: always },
    importParty: { start: importing.choose, available: always },
    exportParty: dialog(ExportDialog),
    undo: history('undo'),
    redo: history('redo'),
    palette: dialog(PaletteDialog),
    advanceRound: advance(ROUND),
    advanceMinutes: advance(10 * MINUTE),
    advanceHour: advance(HOUR),
    advanceToDawn: sending(() => ({ type: 'advanceTo', time: TIMES_OF_DAY.dawn })),
    addCharacter: dialog(NewCharacterDialog),
    showParty: { start: () => (screen.view = null) },
    showInventory: {
      ...view('showInventory', InventoryView),
      available: () => Boolean(connection.snapshot) && systemsInPlay(campaign.value).includes('mana'),
    },
    showSpells: view('showSpells', SpellsView),
    showRules: view('showRules', RulesView),
    switchTheme: {
      start: () => (chosenTheme.value = theme.value === 'dark' ? 'light' : 'dark'),
      available: always,
    },
    help: { ...dialog(HelpDialog), available: always },
  }

  const isAvailable = (id: ActionId): boolean => behaviours[id].available?.() ?? Boolean(connection.snapshot)

  function start(id: ActionId): void {
    if (isAvailable(id)) behaviours[id].start()
  }

  const commandOf = (id: ActionId): Command | undefined => behaviours[id].command?.()

  return { isAvailable, start, commandOf }
})
