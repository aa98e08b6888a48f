import { reactive, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import type { Dice } from '@shared/base/dice'
import type { Amount } from '@shared/base/dice-sum'
import type { Id } from '@shared/base/fields'
import { isRefusal } from '@shared/base/refusal'
import type { Entry } from '@shared/engine/events'
import { rehearse, type Cast, type Rehearsal, type RolledCast } from '@shared/features/previews/rehearse'
import type { Thrown } from '@shared/kernel/draws'
import type { Mark } from '@shared/world/casting/working'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { useDialog } from '../dialogs/dialog'
import { stillHere } from './aim'
import { outcomeNotice } from './outcome-notice'
import { useUnlandedMark } from './unlanded'

/** Sends a cast from a dialog. One that has a result to review comes back as `rolled`; any other closes the dialog. */
export function useCasting(): { rolled: ShallowRef<RolledCast | null>; send: (cast: Cast) => void } {
  const acts = useActs()
  const dialog = useDialog()
  const screen = useScreen()
  const rolled = shallowRef<RolledCast | null>(screen.editing?.rolled ?? null)

  function landed(entry: Entry): void {
    dialog.close()
    screen.notice = outcomeNotice(entry)
  }

  function send(cast: Cast): void {
    void acts.submit(cast, landed, (command, { thrown }) => (rolled.value = { command, thrown }))
  }

  return { rolled, send }
}

const spareDice: Dice = (sides) => 1 + Math.floor(Math.random() * sides)

interface Review {
  called: Ref<Amount | undefined>
  missed: Ref<Id[]>
  marks: Record<Id, Mark>
  /** While there is a `problem`, the last that made sense. */
  shown: ShallowRef<Rehearsal | undefined>
  problem: Ref<string | undefined>
  land: () => Promise<void>
}

/** The GM's changes to a result. The figures follow at once, with no request, so what is shown is never behind what lands. */
export function useReview({ command, thrown }: RolledCast): Review {
  const acts = useActs()
  const campaign = useCampaign()
  const dialog = useDialog()
  const called = ref<Amount>()
  const missed = ref<Id[]>([])
  const marks = reactive<Record<Id, Mark>>({})
  const shown = shallowRef<Rehearsal>()
  const problem = ref<string>()
  /** The cast reaches the campaign a moment before the dialog closes, and must not be rehearsed on top of itself. */
  const isLanding = ref(false)
  useUnlandedMark(() => !isLanding.value)

  function changed(): Cast & { thrown?: Thrown } {
    return {
      ...command,
      // With every target gone it is refused, as no target at all would mean the caster.
      on: stillHere(campaign.value, command.on) ?? command.on,
      called: called.value,
      missed: stillHere(campaign.value, missed.value) ?? [],
      marks,
      thrown: shown.value?.thrown ?? thrown,
    }
  }

  function follow(): void {
    if (isLanding.value) return
    // An objection that has arisen since the roll is put when the cast lands, where it can be overruled.
    const rehearsal = rehearse(campaign.value, { ...changed(), anyway: true }, spareDice)
    problem.value = isRefusal(rehearsal) ? rehearsal.message : undefined
    if (!isRefusal(rehearsal)) shown.value = rehearsal
  }
  watch([campaign, called, missed, marks], follow, { immediate: true, flush: 'sync' })

  async function land(): Promise<void> {
    if (isLanding.value || problem.value) return
    isLanding.value = true
    await acts.submit({ ...changed(), review: false }, dialog.close)
    isLanding.value = false
    if (dialog.isOnTop()) follow()
  }

  return { called, missed, marks, shown, problem, land }
}
