import { useLocalStorage } from '@vueuse/core'
import { computed, type ComputedRef, type Ref } from 'vue'
import { nameKey } from '@shared/base/names'
import { isRefusal } from '@shared/base/refusal'
import type { Topic } from '@shared/features/lookup/topics'
import { perhapsMeant, type Meant } from '@shared/features/previews/perhaps-meant'
import { parseLine, type Help, type Parsed } from '@shared/features/quick-entry/parse'
import type { AboutThePast } from '@shared/features/quick-entry/past'
import { lineFor } from '@shared/features/retyping/line-for'
import type { Act } from '@shared/kernel/phrase'
import { ACTION_LIST, ACTIONS, type Action, type ActionId } from '@shared/protocol/actions'
import { useActions } from '../../state/actions'
import { useCampaign } from '../../state/connection'
import { keyLabel } from '../../ui/keys'
import { useLookUp } from '../lookup/look-up'

/** Of ways to finish the line, and of cards. Six are in sight, and another letter is quicker than scrolling. */
const MOST_SHOWN = 12
const MOST_REMEMBERED = 20
const CARDS_NEAR_THE_TOP = 3

export type Suggestion = { label: string; hint?: string } & (
  | { kind: 'act'; act: Act }
  | { kind: 'past'; asked: AboutThePast }
  | { kind: 'fill'; line: string }
  | { kind: 'action'; id: ActionId }
  | { kind: 'card'; topic: Topic }
)

interface Suggestions {
  parsed: ComputedRef<Parsed>
  suggestions: ComputedRef<Suggestion[]>
  meant: ComputedRef<Meant | undefined>
  remember: (line: string) => void
}

function starting(id: ActionId): Suggestion {
  const { label, keys }: Pick<Action, 'label' | 'keys'> = ACTIONS[id]
  return { kind: 'action', id, label, hint: keys && keyLabel(keys) }
}

function running(act: Act | AboutThePast | Help, label: string): Suggestion {
  if (act.type === 'help') return { kind: 'action', id: 'help', label: ACTIONS.help.label, hint: '↵' }
  if (act.type === 'correct' || act.type === 'undoTo') return { kind: 'past', asked: act, label, hint: '↵' }
  return { kind: 'act', act, label, hint: '↵' }
}

/** The line itself if it can be run, then ways to finish it, recent lines, actions and cards. */
export function useSuggestions(typed: Ref<string>): Suggestions {
  const campaign = useCampaign()
  const actions = useActions()
  const lookUp = useLookUp()
  const recent = useLocalStorage<string[]>('recent-lines', [], { flush: 'sync' })
  const parsed = computed(() => parseLine(campaign.value, typed.value))

  const meant = computed(() => {
    const { result } = parsed.value
    return !isRefusal(result) && (result.type === 'addFoes' || result.type === 'addEffect')
      ? perhapsMeant(result)
      : undefined
  })

  function waysTo({ instead }: Meant): Suggestion[] {
    if (typeof instead === 'string') return [starting(instead)]
    const line = lineFor(campaign.value, instead)
    return line ? [{ kind: 'fill', line, label: line, hint: 'Tab' }] : []
  }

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
    ).map(({ id }) => starting(id))
    if (key === '') return [...again, ...start]
    const line = [
      ...run,
      ...(meant.value ? waysTo(meant.value) : []),
      ...finish.slice(0, MOST_SHOWN),
      ...again,
    ]
    // "open" is the action before it is the cantrip.
    const offered = guessed ? [...start, ...line] : [...line, ...start]
    const cards = lookUp
      .search(key)
      .slice(0, MOST_SHOWN)
      .map((topic): Suggestion => ({ kind: 'card', topic, label: `Look up ${topic.name}`, hint: topic.kind }))
    // A card never takes the place of what Enter would do.
    return [
      ...offered.toSpliced(1, 0, ...cards.slice(0, CARDS_NEAR_THE_TOP)),
      ...cards.slice(CARDS_NEAR_THE_TOP),
    ]
  })

  function remember(line: string): void {
    recent.value = [...new Set([line.trim(), ...recent.value])].slice(0, MOST_REMEMBERED)
  }

  return { parsed, suggestions, meant, remember }
}
