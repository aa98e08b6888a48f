import { z } from 'zod'
import type { Dice } from '../base/dice'
import type { Id } from '../base/fields'
import type { Campaign } from '../engine/campaign'

/** The faces that fell in one act, in turn, under what they were for: "check c1 d20". */
export const thrown = z.record(z.string().max(200), z.array(z.int().min(1)))
export type Thrown = z.output<typeof thrown>

/** Where an act left the turn. `count` finds the place of someone who is not in the fight. */
export interface Turn {
  who: Id
  round: number
  count: number
}

/** What an act drew before, and is to draw again. */
export interface Drawn {
  turn?: Turn
  thrown?: Thrown
  ids?: readonly Id[]
  /** Lower numbers may belong to acts that are still to be played again. */
  firstFreeId?: number
  /** No secret die is thrown, and all goes as if nothing came of it. */
  quiet?: boolean
}

export const numberOfId = (id: Id): number => Number(id.slice(1))

/**
 * All that an act takes from outside the campaign: its dice and its new ids. Each is kept by what it was for,
 * and not by its turn, so that it still finds its place when the act is played again in a changed past.
 */
export class Draws {
  readonly thrown: Thrown = {}
  readonly ids: Id[] = []
  /** Whether a die was thrown of which no preview or question may give a hint. */
  hasSecret = false
  private readonly unused: Id[]

  constructor(
    private readonly dice: Dice,
    private readonly before: Drawn = {},
  ) {
    this.unused = [...(before.ids ?? [])]
  }

  diceFor(purpose: string, who: Id): Dice {
    return (sides) => {
      const key = `${purpose} ${who} d${sides}`
      const faces = (this.thrown[key] ??= [])
      const earlier = this.before.thrown?.[key]?.[faces.length]
      const face = earlier !== undefined && earlier <= sides ? earlier : this.dice(sides)
      faces.push(face)
      return face
    }
  }

  secretDie(purpose: string, sides: number): number | undefined {
    if (this.before.quiet) return undefined
    this.hasSecret = true
    return this.diceFor(purpose, 'secret')(sides)
  }

  /** `kind` is the letter that the id starts with. */
  newId(campaign: Campaign, kind: string): Id {
    const place = this.unused.findIndex((id) => id.startsWith(kind))
    const [earlier] = place < 0 ? [] : this.unused.splice(place, 1)
    const id = earlier ?? `${kind}${Math.max(campaign.nextId, this.before.firstFreeId ?? 0)}`
    campaign.nextId = Math.max(campaign.nextId, numberOfId(id) + 1)
    this.ids.push(id)
    return id
  }
}
