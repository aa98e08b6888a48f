import { watch, type Ref } from 'vue'

/** Scrolls to an element whenever `wanted` comes to hold. It waits for the frame, so that the page is laid out only once. */
export function useKeptInView(element: Readonly<Ref<HTMLElement | null>>, wanted: () => boolean): void {
  watch(
    wanted,
    (now) => now && requestAnimationFrame(() => element.value?.scrollIntoView({ block: 'nearest' })),
    { immediate: true },
  )
}
