import { sameName } from '../../base/names'
import type { Campaign, Character } from '../../engine/campaign'
import type { FoeGroup } from './model'

const groupsNaming = ({ encounters }: Campaign, { name }: Character): FoeGroup[] =>
  Object.values(encounters)
    .flatMap(({ foes }) => foes)
    .filter((group) => group.count === 1 && sameName(group.name, name))

/** Prepared encounters know a character by name, so they follow a new one. */
export function renameInEncounters(campaign: Campaign, character: Character, name: string): void {
  for (const group of groupsNaming(campaign, character)) group.name = name
}

export function missFromEncounters(campaign: Campaign, character: Character): void {
  for (const group of groupsNaming(campaign, character)) group.needsSheet = true
}
