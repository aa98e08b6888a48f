import { useLocalStorage } from '@vueuse/core'
import { computed, type ComputedRef, type Ref } from 'vue'
import { nameKey } from '@shared/base/names'
import { isRefusal } from '@shared/base/refusal'
import { parseLine, type Help, type Parsed } from '@shared/features/quick-entry/parse'
import type { Act } from '@shared/kernel/phrase'
import { ACTION_LIST, ACTIONS, type ActionId } from '@shared/protocol/actions'
import { useActions } from '../../state/actions'
import { useCampaign } from '../../state/connection'
import { keyLabel } from '../../ui/keys'

const MOST_SHOWN = 30
const MOST_REMEMBERED = 20

export type Suggestion = { label: string; hint?: string } & (
  { kind: 'act'; act: Act } | { kind: 'fill'; line: string } | { kind: 'action'; id: ActionId }
)

interface Suggestions {
  parsed: ComputedRef<Parsed>
  suggestions: ComputedRef<Suggestion[]>
  remember: (line: string) => void
}

function running(act: Act | Help, label: string): Suggestion {
  if (act.type === 'help') return { kind: 'action', id: 'help', label: ACTIONS.help.label, hint: '↵' }
  return { kind: 'act', act, label, hint: '↵' }
}

/** The line itself if it can be run, then ways to finish it, recent lines and actions. */
export function useSuggestions(typed: Ref<string>): Suggestions {
  const campaign = useCampaign()
  const actions = useActions()
  const recent = useLocalStorage<string[]>('recent-lines', [], { flush: 'sync' })
  const parsed = computed(() => parseLine(campaign.value, typed.value))

  const suggestions = computed(() => {
    const { result, completions, guessed } = parsed.value
    const key = nameKey(typed.value)
    const run = isRefusal(result) ? [] : [running(result, typed.value)]
    const again = recent.value
      .filter((line) => nameKey(line).startsWith(key) && nameKey(line) !== key)
      .slice(0, 4)
      .map((line): Suggestion => ({ kind: 'fill', line, label: line, hint: 'recent' }))
    const finish = completions.map(({ line }): Suggestion => ({
      kind: 'fill',
      line,
      label: line.trim(),
      hint: 'Tab',
    }))
    const start = ACTION_LIST.filter(
      ({ id, label }) =>
        id !== 'palette' && actions.isAvailable(id) && ` ${nameKey(label)}`.includes(` ${key}`),
    ).map(({ id, label, keys }): Suggestion => ({ kind: 'action', id, label, hint: keys && keyLabel(keys) }))
    if (key === '') return [...again, ...start]
    const line = [...run, ...finish.slice(0, MOST_SHOWN), ...again]
    // "open" is the action before it is the cantrip.
    return guessed ? [...start, ...line] : [...line, ...start]
  })

  function remember(line: string): void {
    recent.value = [...new Set([line.trim(), ...recent.value])].slice(0, MOST_REMEMBERED)
  }

  return { parsed, suggestions, remember }
}
