import { makeDuration } from '../../base/duration'
import { findNamed } from '../../base/names'
import type { Command } from '../../engine/commands'
import { LIGHTS } from '../../world/effects/lights'

export interface Meant {
  /** What the line does as it stands, and what to do instead. */
  why: string
  instead: Command | 'addCharacter'
}

const FOR_A_CHARACTER = /^(an? )?(new )?(character|player|pc)( |$)/i

/** For a line that is sound, but is seldom what a GM who types it wants. */
export function perhapsMeant(command: Command): Meant | undefined {
  if (command.type === 'addFoes' && FOR_A_CHARACTER.test(command.name))
    return {
      why: `“add” brings in a foe, here called “${command.name}”. For one of the party, choose “Add a character”.`,
      instead: 'addCharacter',
    }
  if (command.type !== 'addEffect' || command.seconds !== undefined) return undefined
  const light = findNamed(LIGHTS, command.name)
  return (
    light && {
      why: `With no time it never burns out. A ${light.name.toLowerCase()} lasts ${makeDuration(light.seconds)}: Tab adds that.`,
      instead: { ...command, seconds: light.seconds },
    }
  )
}
