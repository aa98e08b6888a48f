/** Gives a control the focus. In a box, what is typed next takes the place of what is there. */
export function focusAndSelect(control: HTMLElement | null | undefined): void {
  control?.focus()
  if (control instanceof HTMLInputElement) control.select()
}

/** Keeps the GM's place for Tab, on a part of the page that is no control. */
export function restFocusOn(place: HTMLElement | null | undefined): void {
  if (!place) return
  place.tabIndex = -1
  place.focus({ preventScroll: true })
}
