/** What a PCGen character has that may bear on a figure, but whose rules are in PCGen's data and not in the file. */
import { sameName } from '@shared/base/names'
import { isMagicFeat } from './d20-character'
import type { Edition } from './d20-rules'
import { isCountedFeat } from './d20-totals'
import { isInFeatCategory, keyOf, type PcgenFile, type PcgenLine } from './pcgen-file'

const NAMES_A_FIGURE =
  /\b(saves?|saving throws?|initiative|hit points?|armor class|natural armor|AC|concentration|spellcraft|caster level|spell failure|resistance|damage reduction|immun\w+|(strength|dexterity|constitution|intelligence|wisdom|charisma) (score|increases?))\b/i

/** PCGen keeps bookkeeping and flavour as templates too. */
const CHANGES_NOTHING = /^(creature with class levels|base race type)|ethnicity|regional affinity|language/i

export const isFavouredHitPoint = (line: PcgenLine): boolean =>
  /^(Bonus|Favored Class Bonus ~) Hit Point$/i.test(keyOf(line))

/** It is judged by its description. A feat or trait without one may do anything. */
function mayBear(line: PcgenLine, isFeat: boolean): boolean {
  const types = line.all('TYPE').join()
  const [description] = line.all('DESC')
  if (/metamagic|itemcreation/i.test(types)) return false
  return description ? NAMES_A_FIGURE.test(description) : isFeat || /trait|archetype/i.test(types)
}

export function uncountedIn(file: PcgenFile, edition: Edition): string[] {
  const race = file('RACE')[0]?.value ?? ''
  const isCounted = (name: string): boolean =>
    isCountedFeat(name, edition) || isMagicFeat(name) || /Spell Focus$|^\+2 \w+$/i.test(name)
  const abilities = [
    ...file('FEAT').filter((line) => mayBear(line, true)),
    ...file('ABILITY').filter((line) => !isFavouredHitPoint(line) && mayBear(line, isInFeatCategory(line))),
  ]
  const templates = file('TEMPLATESAPPLIED').map(({ value }) => value.replace(/^\[NAME:|\]$/g, ''))
  return [
    ...templates
      .filter((name) => name && !sameName(name, race) && !CHANGES_NOTHING.test(name))
      .map((name) => `the template ${name}`),
    ...abilities.map(keyOf).filter((name) => !isCounted(name)),
    ...file('DOMAIN')
      .filter(({ all }) => NAMES_A_FIGURE.test(all('DOMAINGRANTS')[0] ?? ''))
      .map(({ value }) => `the power of the ${value} domain`),
    ...file('FOLLOWER')
      .filter(({ all }) => /familiar/i.test(all('TYPE').join()))
      .map(() => 'the familiar'),
    ...file('TEMPBONUS').map(({ value }) => `the temporary bonus of ${value.replace(/^\w+=/, '')}`),
  ]
}
