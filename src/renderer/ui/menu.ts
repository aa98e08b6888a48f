export interface MenuItem {
  label: string
  hint?: string
  choose: () => unknown
}
