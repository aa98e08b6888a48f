import MiniSearch from 'minisearch'
import { computed, type ComputedRef, type Ref } from 'vue'
import { sameName, type Named } from '@shared/base/names'
import { FAMOUS_NAMES } from '@shared/world/spells/wizards'

/** "Melf's" finds Acid Arrow, but "te" finds Teleport before anything of Tenser's. */
const MATCHING = { prefix: true, fuzzy: 0.2, combineWith: 'AND', boost: { wizard: 0.1 } } as const

const wizardOf = (name: string): string | undefined => FAMOUS_NAMES.get(name)?.split(' ')[0]

/** Things whose names match what is typed, best first, forgiving a slip. With nothing typed, all of them. */
export function useNameSearch<T extends Named>(
  things: () => readonly T[],
  typed: Ref<string>,
  weight: (thing: T) => number = () => 1,
): ComputedRef<readonly T[]> {
  const all = computed(things)
  const index = computed(() => {
    const search = new MiniSearch({ fields: ['name', 'wizard'] })
    search.addAll(all.value.map(({ name }, id) => ({ id, name, wizard: wizardOf(name) })))
    return search
  })
  return computed(() => {
    if (typed.value.trim() === '') return all.value
    return index.value
      .search(typed.value, MATCHING)
      .flatMap(({ id, score }) => {
        const thing = all.value[Number(id)]
        return thing
          ? [{ thing, score: sameName(thing.name, typed.value) ? Number.MAX_VALUE : score * weight(thing) }]
          : []
      })
      .sort((a, b) => b.score - a.score)
      .map(({ thing }) => thing)
  })
}
