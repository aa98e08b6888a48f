import type { FoeGroup } from '@shared/encounter/model'

export type FoeForm = Partial<FoeGroup> & { name: string }

/** "Goblin x5" may be typed in the name's box. */
export function groupOf(form: FoeForm): FoeForm {
  const [, name = form.name, count] = /^(.+?)\s+[x×] ?(\d+)$/i.exec(form.name.trim()) ?? []
  return { ...form, name, count: count === undefined ? form.count : Number(count) }
}
