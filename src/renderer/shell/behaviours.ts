import { useColorMode } from '@vueuse/core'
import type { Component } from 'vue'
import { TIMES_OF_DAY } from '@shared/base/time-of-day'
import { HOUR, MINUTE } from '@shared/base/units'
import type { Character } from '@shared/engine/campaign'
import type { Command } from '@shared/engine/commands'
import { systemOf } from '@shared/engine/systems'
import type { ActionId } from '@shared/protocol/actions'
import { statusOf } from '@shared/world/creatures/body'
import { theParty } from '@shared/world/creatures/roster'
import { canResume, isInterrupted } from '@shared/world/days/advances'
import { isRunning } from '@shared/world/initiative/model'
import { useShown } from '../features/acting/shown'
import BestiaryView from '../features/bestiary/BestiaryView.vue'
import CalendarView from '../features/calendar/CalendarView.vue'
import CastDialog from '../features/casting/CastDialog.vue'
import AdvanceDialog from '../features/clock/AdvanceDialog.vue'
import PlanDialog from '../features/clock/PlanDialog.vue'
import ConditionDialog from '../features/conditions/ConditionDialog.vue'
import AlarmDialog from '../features/effects/AlarmDialog.vue'
import EffectDialog from '../features/effects/EffectDialog.vue'
import AddFoesDialog from '../features/encounter/AddFoesDialog.vue'
import FightDialog from '../features/encounter/FightDialog.vue'
import BackupsDialog from '../features/files/BackupsDialog.vue'
import ExportDialog from '../features/files/ExportDialog.vue'
import { useExporting } from '../features/files/exporting'
import ImportDialog from '../features/files/ImportDialog.vue'
import InventoryView from '../features/inventory/InventoryView.vue'
import LabView from '../features/lab/LabView.vue'
import LogView from '../features/log/LogView.vue'
import NoteDialog from '../features/log/NoteDialog.vue'
import EncountersView from '../features/prepared/EncountersView.vue'
import HelpDialog from '../features/palette/HelpDialog.vue'
import PaletteDialog from '../features/palette/PaletteDialog.vue'
import PlayersDialog from '../features/players/PlayersDialog.vue'
import RecapDialog from '../features/recap/RecapDialog.vue'
import RulesView from '../features/rules/RulesView.vue'
import { useProposals } from '../features/seats/proposals'
import SeatsDialog from '../features/seats/SeatsDialog.vue'
import NewCharacterDialog from '../features/sheet/NewCharacterDialog.vue'
import SpellsView from '../features/spells/SpellsView.vue'
import NewCampaignDialog from '../features/welcome/NewCampaignDialog.vue'
import OpenDialog from '../features/welcome/OpenDialog.vue'
import type { Behaviour } from '../state/actions'
import { useActs } from '../state/acts'
import { useCampaign, useCampaignBetweenTurns, useConnection } from '../state/connection'
import { useScreen } from '../state/screen'
import type { PropsFor } from '../ui/props'
import { faces } from './faces'

/** What each entry of the registry of actions does in the page. */
export function useBehaviours(): Record<ActionId, Behaviour> {
  const connection = useConnection()
  const campaign = useCampaign()
  const screen = useScreen()
  const acts = useActs()
  const proposals = useProposals()
  const isProposed = (): boolean => proposals.shown !== undefined
  const { copyForChat, printHandout, saveCopy } = useExporting()
  const { store: chosenTheme, state: theme } = useColorMode({
    attribute: 'data-theme',
    disableTransition: false,
  })

  const dialog = <C extends Component>(component: C, ...props: PropsFor<C>): Behaviour => ({
    start: () => screen.open(component, ...props),
  })
  const view = <C extends Component>(id: ActionId, component: C, ...props: PropsFor<C>): Behaviour => ({
    start: () => screen.show(id, component, ...props),
  })
  const sending = (command: Command): Behaviour => ({ command, start: () => acts.give(command) })
  const history = (type: 'undo' | 'redo'): Behaviour => ({
    start: () => acts.give({ type }),
    when: () => Boolean(connection.snapshot?.[type]),
  })
  const betweenTurns = useCampaignBetweenTurns()
  const fighting = (): boolean => isRunning(betweenTurns.value.fight)
  const acting = (): string => campaign.value.fight.active ?? ''
  const waiting = (how: 'delay' | 'ready'): Behaviour => ({
    start: () => acts.give({ type: 'wait', who: acting(), how }),
    when: fighting,
  })
  const shown = useShown()
  const inPanel = (): string => shown.value?.id ?? ''
  const attacking = (full: boolean): Behaviour => ({
    start: () => acts.give({ type: 'attack', who: inPanel(), full }),
    when: () => inPanel() in campaign.value.foes,
  })

  function casts(character: Character): boolean {
    if (!faces[character.magic.system].castDialog) return false
    return systemOf(character).reserve(campaign.value, character) !== null
  }

  /** Whoever acts. Outside a fight, the one whose row has the focus, or else the first who is on their feet. */
  function caster(): Character | undefined {
    const { characters } = campaign.value
    if (fighting()) return [characters[acting()]].find((one) => one && casts(one))
    const inHand = characters[document.activeElement?.closest<HTMLElement>('[data-who]')?.dataset.who ?? '']
    if (inHand && casts(inHand)) return inHand
    const casters = theParty(campaign.value).filter(casts)
    return casters.find((one) => statusOf(one) === 'ok') ?? casters[0]
  }

  return {
    newCampaign: { ...dialog(NewCampaignDialog), anytime: true },
    openCampaign: { ...dialog(OpenDialog), anytime: true },
    importParty: { ...dialog(ImportDialog), anytime: true },
    saveCopy: { start: saveCopy },
    backups: dialog(BackupsDialog),
    exportParty: dialog(ExportDialog),
    copyForChat: { start: copyForChat },
    printHandout: { start: () => printHandout() },
    playersScreen: dialog(PlayersDialog),
    seats: { ...dialog(SeatsDialog), anytime: true },
    takeProposal: { start: () => proposals.take(), when: isProposed },
    takeProposalWithDie: { start: proposals.takeWithDie, when: isProposed },
    editProposal: { start: proposals.edit, when: isProposed },
    declineProposal: { start: proposals.decline, when: isProposed },
    addNote: dialog(NoteDialog),
    beginPlay: sending({ type: 'beginPlay' }),
    undo: history('undo'),
    redo: history('redo'),
    palette: dialog(PaletteDialog),
    addCharacter: dialog(NewCharacterDialog),
    advanceRound: sending({ type: 'advanceRounds', rounds: 1 }),
    advanceMinutes: sending({ type: 'advance', seconds: 10 * MINUTE }),
    advanceHour: sending({ type: 'advance', seconds: HOUR }),
    advanceToDawn: sending({ type: 'advanceTo', time: TIMES_OF_DAY.dawn }),
    advanceTo: dialog(AdvanceDialog),
    rest: { ...dialog(PlanDialog, { kind: 'rest' }), command: { type: 'rest' } },
    pass: dialog(PlanDialog, { kind: 'pass' }),
    resume: { ...sending({ type: 'resume' }), when: () => canResume(campaign.value) },
    abandon: { ...sending({ type: 'abandon' }), when: () => isInterrupted(campaign.value) },
    addEffect: dialog(EffectDialog),
    addAlarm: dialog(AlarmDialog),
    startFight: { ...dialog(FightDialog), when: () => !fighting() },
    nextTurn: { ...sending({ type: 'next' }), when: fighting },
    cast: {
      start: () => screen.open(CastDialog, { who: caster()?.id ?? '' }),
      when: () => caster() !== undefined,
    },
    attack: attacking(false),
    fullAttack: attacking(true),
    addCondition: {
      start: () => screen.open(ConditionDialog, { who: inPanel() }),
      when: () => inPanel() !== '',
    },
    delay: waiting('delay'),
    ready: waiting('ready'),
    addFoes: dialog(AddFoesDialog),
    endFight: {
      ...sending({ type: 'endFight' }),
      when: () => fighting() || campaign.value.fight.order.length > 0,
    },
    showParty: { start: () => (screen.view = null) },
    showInventory: view('showInventory', InventoryView),
    showSpells: view('showSpells', SpellsView),
    showBestiary: view('showBestiary', BestiaryView),
    showEncounters: view('showEncounters', EncountersView),
    showCalendar: view('showCalendar', CalendarView),
    showLog: view('showLog', LogView),
    recap: dialog(RecapDialog),
    showRules: view('showRules', RulesView),
    showLab: view('showLab', LabView),
    switchTheme: {
      start: () => (chosenTheme.value = theme.value === 'dark' ? 'light' : 'dark'),
      anytime: true,
    },
    help: { ...dialog(HelpDialog), anytime: true },
  }
}
