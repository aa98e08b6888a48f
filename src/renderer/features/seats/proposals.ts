import { useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Command } from '@shared/engine/commands'
import type { Entry } from '@shared/engine/events'
import { foreseeProposal, needsResult, type ProposalSight } from '@shared/features/previews/proposal'
import type { RolledCast } from '@shared/features/previews/rehearse'
import { commandFor, whatIsLeftOf } from '@shared/features/seats/proposals'
import type { WaitingProposal } from '@shared/protocol/seats'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { useSeats } from '../../state/seats'
import { steadyList } from '../../ui/steady'
import CastDialog from '../casting/CastDialog.vue'
import { outcomeNotice } from '../casting/outcome-notice'
import PaletteDialog from '../palette/PaletteDialog.vue'
import { isEditOf } from './edits'

/** Longer than the gap in a double click. */
const GLANCE_MS = 700

/** The proposals that wait, and what the GM can do with the one that is shown. */
export const useProposals = defineStore('proposals', () => {
  const seats = useSeats()
  const campaign = useCampaign()
  const screen = useScreen()
  const acts = useActs()

  const waiting = steadyList(() => seats.state?.waiting ?? [])
  /** The key of one that the GM has called forward. Otherwise the oldest is shown. */
  const called = ref<string>()
  const shown = computed(() => waiting.value.find(({ key }) => key === called.value) ?? waiting.value[0])
  const command = computed(() => {
    const made = shown.value && commandFor(campaign.value, shown.value.who, shown.value.proposal)
    // A refusal here is worded for the player.
    return isRefusal(made)
      ? { ...made, message: `The game has overtaken this. Its player would be told: ${made.message}` }
      : made
  })
  const sight = computed((): ProposalSight => {
    if (!command.value) return { lines: [] }
    if (isRefusal(command.value)) return { objection: command.value.message, lines: [] }
    return foreseeProposal(campaign.value, command.value)
  })

  // A second press that was meant for one proposal must not fall on the next, nor a click for Take on Take anyway.
  const { isPending: isUnseen, start: awaitGlance } = useTimeoutFn(() => {}, GLANCE_MS, { immediate: false })
  watch(
    [() => shown.value?.key, () => sight.value.objection !== undefined],
    ([key, isObjected], [keyBefore]) => {
      if (keyBefore && (key !== keyBefore || isObjected)) awaitGlance()
    },
  )

  async function takeBy(made: Command | Refusal | undefined): Promise<void> {
    const taken = shown.value
    if (!taken || !made || isUnseen.value) return
    const act = acts.accepted(made)
    if (!act) return
    const landed = (entry: Entry): void => void (screen.notice = outcomeNotice(entry))
    if (!needsResult(campaign.value, act)) return acts.take(taken.key, act, landed)
    await acts.take(taken.key, { ...act, review: true }, landed, (cast, { thrown }) =>
      open(taken, { command: cast, thrown }),
    )
  }

  /** Unless the GM is `overruling`, an objection comes back as any refusal does. */
  function take(overruling = false): Promise<void> {
    const { taking, objection } = sight.value
    return takeBy(taking && (overruling || !objection) ? taking : command.value)
  }

  /** Nothing is answered beforehand, so the save is asked for. */
  const takeWithDie = (): Promise<void> => takeBy(command.value)

  function open(edited: WaitingProposal, rolled?: RolledCast): void {
    const { who, proposal } = edited
    screen.editing = {
      ...edited,
      command: whatIsLeftOf(campaign.value, who, proposal),
      rolled,
      isTakenBy: (act) => isEditOf(campaign.value, edited, act),
    }
    if (proposal.kind === 'cast') screen.open(CastDialog, { who })
    else screen.open(PaletteDialog)
  }

  function edit(): void {
    if (shown.value) open(shown.value)
  }

  async function decline(): Promise<void> {
    const key = shown.value?.key
    if (key) await acts.once(() => acts.request('declineProposal', { key }))
  }

  return { waiting, called, shown, sight, isUnseen, take, takeWithDie, edit, decline }
})
