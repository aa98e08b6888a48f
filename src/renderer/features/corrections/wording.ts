import { computedAsync } from '@vueuse/core'
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { Correction } from '@shared/features/corrections/model'
import { parseLine, type Parsed } from '@shared/features/quick-entry/parse'
import { lineFor } from '@shared/features/retyping/line-for'
import { useConnection } from '../../state/connection'
import { useScreen } from '../../state/screen'

const TYPE_IT = 'Type the act as you would in the palette.'
const NO_LINE = refuse('unreadable', `This act has no line of its own. ${TYPE_IT}`)
const NOT_TYPED = refuse('unreadable', TYPE_IT)

interface Wording {
  line: Ref<string>
  /** The line, read against the campaign as it stood before the entry. */
  parsed: ComputedRef<Parsed | undefined>
  /** The correction as it is now worded, or why there is none. Undefined until main has answered. */
  worded: ComputedRef<Correction | Refusal | undefined>
}

/** The line of a correction. A change that comes with none begins as the act was given. */
export function useWording(opened: Correction): Wording {
  const connection = useConnection()
  const screen = useScreen()
  const line = ref('line' in opened ? opened.line : '')
  const given = computedAsync(() =>
    'line' in opened ? connection.ask('actAsGiven', { entry: opened.entry }, screen.meantFile()) : undefined,
  )
  const past = computed(() => (given.value?.kind === 'given' ? given.value : undefined))
  const oldLine = computed(() => past.value && lineFor(past.value.campaign, past.value.command))
  const parsed = computed(() => past.value && parseLine(past.value.campaign, line.value))

  watch(oldLine, (old = '') => {
    if (opened.how === 'amend' && line.value === '') line.value = old
  })

  const worded = computed(() => {
    if (!('line' in opened)) return opened
    if (isRefusal(given.value)) return given.value
    if (!parsed.value) return undefined
    if (!line.value.trim()) return opened.how === 'amend' && !oldLine.value ? NO_LINE : NOT_TYPED
    return isRefusal(parsed.value.result) ? parsed.value.result : { ...opened, line: line.value }
  })
  return { line, parsed, worded }
}
