import { computed, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { Character } from '@shared/engine/campaign'
import type { ListField } from '@shared/engine/sheets/edit'
import type { Sheet } from '@shared/engine/sheets/sheet'
import { SYSTEMS } from '@shared/engine/systems'
import { readSheet } from '@shared/world/sheets/read-sheet'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { handed } from '../../ui/handed'

interface Editing {
  character: ComputedRef<Character | undefined>
  sheet: ComputedRef<Sheet>
  /** A list is edited an entry at a time, as the page's copy may lack an edit that is still on its way. */
  add: (field: ListField, entry: string) => Promise<void>
  remove: (field: ListField, entry: string) => Promise<void>
}

const KEY: InjectionKey<Editing> = Symbol('sheet')

/** Lets every field under a character's sheet read it and send edits. */
export function provideSheet(character: Editing['character']): void {
  const campaign = useCampaign()
  const acts = useActs()
  const who = (): string => character.value?.id ?? ''
  provide(KEY, {
    character,
    sheet: computed(() => (character.value ? readSheet(campaign.value, SYSTEMS, character.value) : {})),
    add: (field, entry) => acts.give({ type: 'addToList', who: who(), field, entry }),
    remove: (field, entry) => acts.give({ type: 'removeFromList', who: who(), field, entry }),
  })
}

export const useSheet = (): Editing => handed(KEY)
