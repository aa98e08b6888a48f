import { parseList } from '../../base/cells'
import type { Spell } from './model'

export const SAVES = ['Fortitude', 'Reflex', 'Will']

/** "Sun 5; War 5". The command checks the names and levels. */
export function parseDomains(text: string): Spell['domains'] {
  return parseList(text).map((entry) => ({
    name: entry.replace(/\d+$/, ''),
    level: Number(/\d+$/.exec(entry)?.[0]),
  }))
}

export const makeDomains = (domains: Spell['domains']): string =>
  domains.map(({ name, level }) => `${name} ${level}`).join('; ')
