/** Columns that mean the same field. */
import { modifier } from '@shared/base/d20'
import { refuse, type Refusal } from '@shared/base/refusal'
import { columnFor, columnOf } from '@shared/engine/sheets/columns'
import type { Column } from '@shared/kernel/column'
import { ABILITIES } from '@shared/world/creatures/abilities'

export type Columns = (Column | undefined)[]

const placesOf = (columns: Columns, field: string): number[] =>
  columns.flatMap((column, at) => (column?.field === field ? [at] : []))

/** Beside a column headed Character, one headed Name holds the players. */
export function withPlayers(columns: Columns, headers: string[]): Columns {
  const names = placesOf(columns, 'name')
  if (names.length !== 2 || placesOf(columns, 'player').length > 0) return columns
  const plain = names.filter((at) => /^name$/i.test(headers[at] ?? ''))
  const hasCharacter = names.some((at) => /^(char|pc)/i.test(headers[at] ?? ''))
  return hasCharacter
    ? columns.map((column, at) => (plain.includes(at) ? columnOf('player') : column))
    : columns
}

/** "Class 2" is a class, and "Level 2" its level. Without that class, "Level 2" may well count spells. */
export function withNumberedClasses(columns: Columns, headers: string[]): Columns {
  const numbers = new Set(headers.flatMap((header) => /^class ?#?(\d)$/i.exec(header)?.[1] ?? []))
  return columns.map((column, at) => {
    const [, word = '', number = ''] = /^(class|level|lvl) ?#?(\d)$/i.exec(headers[at] ?? '') ?? []
    return numbers.has(number) ? columnFor(word) : column
  })
}

/** Class, Level, Class, Level: each level is moved beside its class. */
export function withLevelsInClasses(cells: string[], columns: Columns): string[] {
  const [classes, levels] = [placesOf(columns, 'classes'), placesOf(columns, 'level')]
  if (classes.length < 2 || classes.length !== levels.length) return cells
  const moved = [...cells]
  classes.forEach((at, nth) => {
    const level = levels[nth] ?? at
    if (!cells[at]) return
    moved[at] = `${cells[at]} ${cells[level] ?? ''}`.trim()
    moved[level] = ''
  })
  return moved
}

const isModifierOf = (score: string, figure: string): boolean =>
  modifier(Number(score)) === Number(figure.replace('−', '-'))

/** The one cell that the filled cells of a field's columns amount to. */
export function asOneCell(column: Column, cells: string[]): string | Refusal {
  const distinct = [...new Set(cells)]
  const [first = '', second, third] = distinct
  if (second === undefined) return first
  if (column.isList) return distinct.join('; ')
  if (column.field === 'classes') return distinct.join(' / ')
  if (column.field === 'notes') return distinct.join('\n')
  if (ABILITIES.some((ability) => ability === column.field) && third === undefined) {
    if (isModifierOf(first, second)) return first
    if (isModifierOf(second, first)) return second
  }
  return refuse(
    'columnTwice',
    'Two columns mean this, and they differ. Rename one, or choose which to read.',
    column.field,
  )
}
