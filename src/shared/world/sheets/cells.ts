import { escaped, meansNothing, parseList, parseWhole, split, unreadable, type Value } from '../../base/cells'
import { sameName } from '../../base/names'
import type { Refusal } from '../../base/refusal'
import { ABILITIES, type ByAbility } from '../creatures/abilities'
import { spelt } from '../creatures/reading-modifiers'

/** Split by slashes, or by a comma or semicolon after a level: "Wizard 3, Spellwright 2 (Wizard)". */
export function parseClasses(text: string): Value<'classes'> {
  const [, names = '', figures] = /^([^\d\\]+)(\d+(?:\/\d+)+)\)?$/.exec(text) ?? []
  const named = names.replace(/\($/, '').split('/')
  const levels = figures?.split('/')
  if (named.length === levels?.length)
    return named.map((name, at) => ({ name: name.trim(), level: Number(levels[at]) }))
  return split(
    text,
    /(?:\\.?|\([\p{L} ]{1,40}(?:\/[\p{L} ]{1,40})+\)|(?<!\d|\d ?\([^()]*\))[,;]|[^/\\,;])+/gu,
  ).map((entry) => {
    const [, name, level, advanced] = /^(.*\D)(\d+)(?: ?\(([^()]*\p{L}[^()]*)\))?$/su.exec(entry) ?? []
    if (name === undefined) return { name: entry }
    const advances = advanced?.split(/[,/]| and /).flatMap((one) => (sameName(one, 'none') ? [] : one.trim()))
    return { name: name.trim(), level: Number(level), ...(advances && { advances }) }
  })
}

/** A lone class leaves its level to the Level column, unless its name could be taken for one or for a blank. */
export function makeClasses(classes: Value<'classes'>): string {
  const bare = classes.length === 1 && !classes.some(({ name }) => /\d/.test(name) || meansNothing(name))
  const written = (name: string): string => escaped(name, '/').replace(/(?<=\d)[,;]/g, '\\$&')
  return classes
    .map(({ name, level = 1, advances }) => {
      if (bare) return written(name)
      const advanced = advances ? ` (${advances.join(', ') || 'none'})` : ''
      return `${written(name)} ${level}${advanced}`
    })
    .join(' / ')
}

export function parseActivity(text: string): Value<'activity'> | Refusal {
  if (/^(sleep|sleeping|asleep)$/i.test(text)) return 'sleep'
  if (/^(light|resting)$/i.test(text)) return 'light'
  return /^(heavy|active)$/i.test(text) ? 'heavy' : unreadable(text, 'Sleep, Light or Heavy')
}

/** "20%", "20", or a spreadsheet's "0.2". */
export function parsePercent(text: string): number | Refusal {
  return /^0[.,]\d\d?$/.test(text)
    ? Math.round(Number(text.replace(',', '.')) * 100)
    : parseWhole(text.replace(/\s*%$/, ''))
}

/** "4 Int; 2 Con", or "Int 4". */
export function parsePoints(text: string): ByAbility | Refusal {
  const points: ByAbility = {}
  for (const entry of /^(0|none)$/i.test(text) ? [] : parseList(text)) {
    const lost = ABILITIES.find((one) => one === spelt(entry.replace(/\d+/, '')))
    const amount = /\d+/.exec(entry)?.[0]
    if (!lost || amount === undefined) return unreadable(entry, 'written like “4 Int”')
    if (Number(amount) > 0) points[lost] = Number(amount)
  }
  return points
}
