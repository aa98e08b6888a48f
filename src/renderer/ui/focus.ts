/** Gives a control the focus. In a box, what is typed next takes the place of what is there. */
export function focusAndSelect(control: HTMLElement | null | undefined): void {
  control?.focus()
  if (control instanceof HTMLInputElement) control.select()
}
