import { z } from 'zod'
import { duration, listOf, name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { byAbility } from '../../world/creatures/abilities'
import { classLevel, influenceFields, knownFigures, longText } from '../../world/creatures/model'
import { character } from '../campaign'
import { systemId, systemSheetFields } from '../system-schemas'

const tempHp = whole('Temporary hit points', 0, 100_000)

const listedEffect = z
  .object({ seconds: duration, ...influenceFields, tempHp, hidden: z.boolean(), paused: z.boolean() })
  .partial()
  .extend({ name })

/** What a GM can say about a character, in a form or in a row of a file. Anything may be left out. */
export const sheet = character
  .pick({
    name: true,
    player: true,
    inParty: true,
    int: true,
    wis: true,
    cha: true,
    con: true,
    fortitude: true,
    initiative: true,
    conDamage: true,
    activity: true,
  })
  .extend({
    system: systemId,
    away: z.boolean(),
    classes: z.array(classLevel.partial({ level: true })).max(40, 'A character has at most 40 classes.'),
    /** The level of a lone class. */
    level: classLevel.shape.level,
    hp: whole('HP', -1_000_000, 100_000),
    maxHp: character.shape.maxHp.unwrap(),
    spells: listOf(name),
    ...knownFigures.shape,
    worn: listOf(longText('The words for an item').min(1, 'A name cannot be empty.')),
    abilityDamage: byAbility,
    drain: byAbility,
    negativeLevels: whole('Negative levels', 0, 100),
    nonlethal: whole('Nonlethal damage', 0, LIMITS.nonlethal),
    tempHp,
    /** To be started. Beside them, `hp` and `tempHp` are what would be left without any effect. */
    effects: listOf(listedEffect),
    ...systemSheetFields,
  })
  .partial()
export type Sheet = z.output<typeof sheet>
export type SheetField = keyof Sheet
