import { useLocalStorage } from '@vueuse/core'
import { computed, type ComputedRef, type Ref } from 'vue'
import { nameKey } from '@shared/base/names'
import { isRefusal } from '@shared/base/refusal'
import type { Campaign } from '@shared/engine/campaign'
import { parseLine, type Help, type Parsed } from '@shared/features/quick-entry/parse'
import type { Act } from '@shared/kernel/phrase'
import { ACTION_LIST, ACTIONS, type ActionId } from '@shared/protocol/actions'
import { allSpells, findSpell } from '@shared/world/spells/catalogue'
import type { Spell } from '@shared/world/spells/model'
import { useActions } from '../../state/actions'
import { useCampaign } from '../../state/connection'
import { keyLabel } from '../../ui/keys'

const MOST_SHOWN = 30
const MOST_REMEMBERED = 20
const MOST_CARDS = 3
const LETTERS_FOR_A_CARD = 3

export type Suggestion = { label: string; hint?: string } & (
  | { kind: 'act'; act: Act }
  | { kind: 'fill'; line: string }
  | { kind: 'action'; id: ActionId }
  | { kind: 'card'; spell: Spell }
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

function cardsFor(campaign: Campaign, key: string): Suggestion[] {
  if (key.length < LETTERS_FOR_A_CARD) return []
  const named = findSpell(campaign, key)
  const begun = allSpells(campaign).filter(
    ({ name }) => name !== named?.name && nameKey(name).startsWith(key),
  )
  return [...(named ? [named] : []), ...begun]
    .slice(0, MOST_CARDS)
    .map((spell) => ({ kind: 'card', spell, label: `Look up ${spell.name}` }))
}

/** The line itself if it can be run, then ways to finish it, recent lines, actions and spells' cards. */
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
    const offered = guessed ? [...start, ...line] : [...line, ...start]
    // A card never takes the place of what Enter would do.
    return offered.toSpliced(1, 0, ...cardsFor(campaign.value, key))
  })

  function remember(line: string): void {
    recent.value = [...new Set([line.trim(), ...recent.value])].slice(0, MOST_REMEMBERED)
  }

  return { parsed, suggestions, remember }
}
