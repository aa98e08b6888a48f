import type { FoeGroup } from '@shared/world/initiative/model'

export type FoeForm = Partial<FoeGroup> & { name: string }

/** "Goblin x5" may be typed in the name's box. */
export function groupOf(form: FoeForm): FoeForm {
  const [, name = form.name, count] = /^(.+?)\s+[x×] ?(\d+)$/i.exec(form.name.trim()) ?? []
  return { ...form, name, count: count === undefined ? form.count : Number(count) }
}

const FIELDS = ['name', 'count', 'hp', 'rollHp', 'initiative', 'modifier', 'ally', 'plain', 'hidden'] as const

const sameForm = (a: FoeForm, b: FoeForm): boolean => FIELDS.every((field) => a[field] === b[field])

/** The lines that hold the GM's typing: neither empty, nor just as they were `loaded`. */
export function typedForms(forms: FoeForm[], loaded: FoeForm[]): FoeForm[] {
  const untouched = [{ name: '' }, ...loaded]
  return forms.filter((form) => !untouched.some((other) => sameForm(form, other)))
}
