export interface MenuItem {
  label: string
  /** What choosing it would bring. */
  note?: string
  hint?: string
  choose: () => unknown
}
