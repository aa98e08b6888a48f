import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'

type Place = Readonly<Ref<HTMLElement | null>>

const KEY: InjectionKey<Place> = Symbol('popups')

/** A dialog keeps its own lists and menus. Anywhere else, a click on one would count as a click outside it. */
export function keepPopupsIn(place: Place): void {
  provide(KEY, place)
}

export function usePopupPlace(): Readonly<Ref<HTMLElement | string>> {
  const inDialog = inject(KEY, undefined)
  return computed(() => inDialog?.value ?? '#popups')
}
