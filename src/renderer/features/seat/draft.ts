import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import type { Proposal } from '@shared/features/seats/model'

export interface Form {
  /** Made once, so that however often the form is sent, it proposes once. */
  key: string
  title: string
  proposal: Proposal
}

interface Draft {
  form: Form | null
  search: string
  level: number | null
}

/** What is being typed, kept for this seat across a reload. */
export const useDraft = (): Ref<Draft> =>
  useLocalStorage<Draft>(
    `draft ${location.pathname}`,
    { form: null, search: '', level: null },
    { mergeDefaults: true, listenToStorageChanges: false },
  )

/** A phone on plain HTTP has no `randomUUID`. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(3)).join('_').padEnd(8, '_')
