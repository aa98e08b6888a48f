import { escaped, meansNothing, split, unreadable, type Value } from '../../base/cells'
import type { Refusal } from '../../base/refusal'

/** Split by slashes, or by a comma or semicolon after a level: "Wizard 3, Fighter 2". */
export function parseClasses(text: string): Value<'classes'> {
  return split(text, /(?:\\.?|(?<!\d)[,;]|[^/\\,;])+/g).map((entry) => {
    const [, name, level] = /^(.*\D)(\d+)$/s.exec(entry) ?? []
    return name === undefined ? { name: entry } : { name: name.trim(), level: Number(level) }
  })
}

/** A lone class leaves its level to the Level column, unless its name could be taken for one or for a blank. */
export function makeClasses(classes: Value<'classes'>): string {
  const bare = classes.length === 1 && !classes.some(({ name }) => /\d$/.test(name) || meansNothing(name))
  const written = (name: string): string => escaped(name, '/').replace(/(?<=\d)[,;]/g, '\\$&')
  return classes.map(({ name, level }) => `${written(name)}${bare ? '' : ` ${level ?? 1}`}`).join(' / ')
}

export function parseActivity(text: string): Value<'activity'> | Refusal {
  if (/^(sleep|sleeping|asleep)$/i.test(text)) return 'sleep'
  if (/^(light|resting)$/i.test(text)) return 'light'
  return /^(heavy|active)$/i.test(text) ? 'heavy' : unreadable(text, 'Sleep, Light or Heavy')
}
