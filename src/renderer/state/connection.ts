import { createEventHook } from '@vueuse/core'
import { applyPatches, enablePatches, freeze } from 'immer'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, type ComputedRef } from 'vue'
import { isRefusal, refuse } from '@shared/base/refusal'
import { newCampaign, type Campaign } from '@shared/engine/campaign'
import type { ActionId } from '@shared/protocol/actions'
import type {
  Commit,
  Push,
  Reply,
  RequestOf,
  RequestType,
  Snapshot,
  Trouble,
} from '@shared/protocol/requests'
import type { SeatsState } from '@shared/protocol/seats'
import { isOfTheTurn } from '@shared/world/initiative/model'
import { connect } from './bridge'

enablePatches()

const NO_CONTACT = refuse('noContact', 'Manaboard is not answering. All that you see is saved.')

/** The page's copy of the campaign. It changes only when main says that a change is on disk. */
export const useConnection = defineStore('connection', () => {
  const bridge = connect()
  /** Undefined until main has answered; null if no campaign is open. */
  const snapshot = shallowRef<Snapshot | null>()
  /** The campaign as it was before any bare change of turn. It is no computed value, so that a turn wakes none of its readers. */
  const betweenTurns = shallowRef<Campaign>()
  const trouble = shallowRef<Trouble | null>(null)
  const connected = ref(true)

  const committed = createEventHook<Commit>()
  const replaced = createEventHook()
  const seatsChanged = createEventHook<SeatsState>()
  const menuAction = createEventHook<ActionId>()

  /** Main refuses a request about the open campaign unless that is `file`. */
  async function ask<Type extends RequestType>(
    type: Type,
    fields: RequestOf<Type>,
    file = snapshot.value?.file ?? null,
  ): Promise<Reply<Type>> {
    const json = JSON.stringify({ ...fields, type, file })
    try {
      return JSON.parse(await bridge.request(json)) as Reply<Type>
    } catch {
      return NO_CONTACT
    }
  }

  function replace(next: Snapshot | null): void {
    snapshot.value = freeze(next, true)
    betweenTurns.value = next?.campaign
    void replaced.trigger()
  }

  async function reload(): Promise<void> {
    const before = snapshot.value
    const reply = await ask('state', {})
    if (isRefusal(reply)) return
    trouble.value = reply.trouble
    const now = snapshot.value
    const read = reply.snapshot
    // A push may have overtaken this reply, and revisions compare only within one campaign.
    const isNewer = read !== null && read.file === now?.file && read.revision > now.revision
    if (now === before || isNewer) replace(read)
  }

  function follow(commit: Commit): void {
    const now = snapshot.value
    if (now && commit.revision <= now.revision) return
    if (!now || commit.revision > now.revision + 1) {
      void reload()
      return
    }
    const { revision, undo, redo, patches } = commit
    const campaign = applyPatches(now.campaign, patches)
    snapshot.value = { file: now.file, revision, undo, redo, campaign }
    if (!patches.every(({ path }) => isOfTheTurn(path))) betweenTurns.value = campaign
    void committed.trigger(commit)
  }

  bridge.listen(
    (json) => {
      const push = JSON.parse(json) as Push
      if (push.type === 'commit') follow(push)
      else if (push.type === 'snapshot') replace(push.snapshot)
      else if (push.type === 'trouble') trouble.value = push.trouble
      else if (push.type === 'seats') void seatsChanged.trigger(push.seats)
      else void menuAction.trigger(push.id)
    },
    (inTouch) => {
      connected.value = inTouch
      if (inTouch) void reload()
    },
  )

  return {
    snapshot,
    betweenTurns,
    trouble,
    connected,
    ask,
    onCommit: committed.on,
    onReplace: replaced.on,
    onSeats: seatsChanged.on,
    onMenuAction: menuAction.on,
  }
})

const NONE_OPEN = newCampaign('Manaboard')

export function useCampaign(): ComputedRef<Campaign> {
  const connection = useConnection()
  return computed(() => connection.snapshot?.campaign ?? NONE_OPEN)
}

/** For all that does not depend on whose turn it is. What `isOfTheTurn` may be out of date in it. */
export function useCampaignBetweenTurns(): ComputedRef<Campaign> {
  const connection = useConnection()
  return computed(() => connection.betweenTurns ?? NONE_OPEN)
}

/** For what shows dates and need not redraw whenever the campaign changes. */
export function useCalendar(): ComputedRef<Campaign['calendar']> {
  const campaign = useCampaignBetweenTurns()
  return computed(() => campaign.value.calendar)
}
