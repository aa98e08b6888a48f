import { z } from 'zod'
import { figureField, gaugeField, listOf, name } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { sheet } from '../../engine/sheets/sheet'
import { exactCharacter, partySetting } from '../../engine/sheets/transfer'
import { systemFigureFields } from '../../engine/system-schemas'
import { statsInFile } from './stats-json'

export const PARTY_FORMAT = 'manaboard-party'
export const PARTY_VERSION = 1

export const characterInFile = z
  .object({
    activity: z.enum(['sleep', 'light', 'heavy', 'none']).describe('The activity in force.'),
    status: z.enum(['ok', 'unconscious', 'dead']).describe('Not imported: it follows from hp and conDamage.'),
    hp: gaugeField('HP').describe('After Con damage. Null if hit points are not kept.'),
    conDamage: figureField('Con damage').describe('From channeling and from anything else, together.'),
    tempHp: figureField('Temporary hit points'),
    nonlethal: figureField('Nonlethal damage'),
    negativeLevels: figureField('Negative levels'),
    stats: statsInFile,
    conditions: z
      .array(z.string())
      .describe('Not imported: they follow from the hit points and setting.effects.'),
    away: z.boolean().describe('Whether they are apart from the party for now.'),
    worn: listOf(z.object({ name })).describe('Not imported: sheet.worn is.'),
    charges: listOf(z.object({ name, left: z.int() })).describe('Not imported: exact is.'),
    ...systemFigureFields,
    effects: listOf(z.object({ name, secondsLeft: z.int().nullable() })).describe(
      'Not imported: setting.effects is.',
    ),
    sheet: sheet.describe('The values of the party CSV.'),
    exact: exactCharacter.describe(
      'What a lossless copy needs. On import, a figure above that was edited wins over it.',
    ),
  })
  .partial()
  .extend({ name })
export type CharacterInFile = z.output<typeof characterInFile>

/** The party JSON. `resources/party.schema.json` is generated from this. */
export const partyFile = z
  .object({
    format: z.literal(PARTY_FORMAT),
    version: z.literal(PARTY_VERSION),
    clock: z
      .object({ seconds: z.int().describe('From day 1, 00:00.'), date: z.string().optional() })
      .optional(),
    encounter: z
      .object({
        round: z.int(),
        active: z.string().nullable(),
        order: z
          .array(
            z.object({
              name: z.string(),
              initiative: z.number().nullable(),
              side: z.enum(['party', 'ally', 'foe']).optional(),
              hp: gaugeField('HP').optional(),
              stats: statsInFile.optional(),
              conditions: z.array(z.string()).optional(),
            }),
          )
          .optional(),
      })
      .nullish()
      .describe('The fight in progress. It is not imported.'),
    characters: z
      .array(characterInFile)
      .max(LIMITS.people, `A campaign holds at most ${LIMITS.people} characters.`),
    setting: partySetting.optional(),
  })
  .meta({ title: 'Manaboard party' })
export type PartyFile = z.output<typeof partyFile>
