import { useEventListener } from '@vueuse/core'

type PressOutside = CustomEvent<{ originalEvent: PointerEvent }>

/** The rest of a double click that opened a dialog was meant for what lay there before. */
export function ignoreOpeningClicks(): void {
  let isClickedAfresh = false
  useEventListener(
    ['mousedown', 'click'],
    (event) => {
      if (event.detail === 1) isClickedAfresh = true
      if (isClickedAfresh || event.detail === 0) return
      event.preventDefault()
      event.stopPropagation()
    },
    { capture: true },
  )
}

/** Gives a handler for a press outside a dialog. It waits for the click, as a press does not say whether it is a second one. */
export function onClickOutside(act: () => void): (press: PressOutside) => void {
  let isOutside = false
  useEventListener('pointerdown', () => (isOutside = false), { capture: true })
  useEventListener('click', ({ detail }) => {
    if (isOutside && detail > 0) act()
  })
  return (press) => {
    isOutside = true
    press.preventDefault()
    // This keeps the focus in the box that has it.
    press.detail.originalEvent.preventDefault()
  }
}
