import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { Character } from '@shared/campaign/model'
import { SYSTEMS } from '@shared/campaign/systems'
import type { Sheet } from '@shared/party/sheet'
import { readSheet } from '@shared/party/write-sheet'
import { useCampaign } from '../app/connection'
import { useOrders } from '../app/orders'

interface Editing {
  sheet: ComputedRef<Sheet>
  edit: (change: Sheet) => Promise<void>
}

const KEY: InjectionKey<Editing> = Symbol('sheet')

/** Lets every field under a character's sheet read it and send edits. */
export function provideSheet(character: () => Character | undefined): Editing {
  const campaign = useCampaign()
  const orders = useOrders()
  const editing: Editing = {
    sheet: computed(() => {
      const shown = character()
      return shown ? readSheet(campaign.value, SYSTEMS, shown) : {}
    }),
    edit: (sheet) => orders.give({ type: 'editCharacter', who: character()?.id ?? '', sheet }),
  }
  provide(KEY, editing)
  return editing
}

export function useSheet(): Editing {
  const editing = inject(KEY)
  if (!editing) throw new Error('A sheet field was used outside a sheet.')
  return editing
}
