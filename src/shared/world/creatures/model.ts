import { z } from 'zod'
import { bonus, id, moment, name, shortText, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import type { Character } from '../../engine/campaign'
import { byAbility } from './abilities'
import { condition, CONDITIONS } from './conditions'
import { modifiers } from './modifiers'
import { detail } from './shown'
import { rolledAttack } from './swings'

export const classLevel = z.object({
  name,
  level: whole('Level', 1, LIMITS.classLevel),
  /** For a prestige class, the casting classes that its levels count for. */
  advances: z.array(name).max(2, 'A class advances at most two others.').optional(),
})

/** What an effect or a worn item does to whoever has it. */
export const influenceFields = {
  modifiers: modifiers.optional(),
  conditions: z.array(condition).max(CONDITIONS.length).optional(),
  /** Defences, in the words of a stat block. */
  grants: name.optional(),
}

const influence = z.object({
  /** Of the effect or the item. */
  name,
  ...influenceFields,
  worn: z.literal(true).optional(),
  hidden: z.literal(true).optional(),
})
export type Influence = z.output<typeof influence>

export const longText = (label: string): z.ZodString =>
  z.string().trim().max(LIMITS.noteLength, `${label} hold at most ${LIMITS.noteLength} characters.`)

const armourClass = (label: string): z.ZodInt => whole(label, -20, 200)
const score = (label: string): z.ZodInt => whole(label, 0, 100)

/** Figures that anyone may lack. A blank is unknown, never 0. They are as when unhurt, and without what is worn. */
export const knownFigures = z
  .object({
    str: score('Str'),
    dex: score('Dex'),
    ac: armourClass('AC'),
    touch: armourClass('Touch AC'),
    flatFooted: armourClass('Flat-footed AC'),
    reflex: bonus('Reflex'),
    will: bonus('Will'),
    sr: whole('Spell resistance', 0, 200),
    failure: whole('Spell failure', 0, 100),
    defences: longText('Defences'),
    /** The GM's alone. */
    notes: longText('Notes'),
  })
  .partial()

/** Harm is kept beside the figures that it lowers. */
const harmFields = {
  wounds: z.int().min(0),
  /** The part of the wounds that regeneration cannot heal. */
  burns: z.int().min(1).optional(),
  stable: z.boolean(),
  /** Killed outright, whatever its hit points. */
  slain: z.literal(true).optional(),
  /** `from` is the effect that they end with. */
  temporary: z.object({ hp: z.int().min(1), from: id.optional() }).optional(),
  nonlethal: z.object({ points: whole('Nonlethal damage', 1, LIMITS.nonlethal), healsAt: moment }).optional(),
  /** From channeling alone. Any other is under `abilityDamage`, as fewer spells cure this. */
  conDamage: whole('Con damage', 0, 100),
  abilityDamage: byAbility.optional(),
  drain: byAbility.optional(),
  /** For each, when its save falls due; null once the GM has been told. */
  negativeLevels: z.array(moment.nullable()).max(100).optional(),
}

/** What a character, a foe and a summoned ally all have. */
const creatureFields = {
  id,
  name,
  /** On the party's side, without being of it. */
  ally: z.literal(true).optional(),
  ...knownFigures.shape,
  initiative: bonus('Initiative'),
  maxHp: whole('Max HP', 1, 100_000).nullable(),
  ...harmFields,
  /** The effects and worn items that bear on it. Only the reconciliation writes this, from the effects and items. */
  influences: z.array(influence).optional(),
}

export const characterFields = {
  ...creatureFields,
  player: shortText('The player’s name'),
  /** False for an NPC, who has a full sheet but joins no rest or fight unless added. */
  inParty: z.boolean(),
  /** Somewhere else for now: they keep their row and their recovery, but share in nothing that the party does. */
  away: z.literal(true).optional(),
  /** The seconds of rest had against fatigue, since it last came on. */
  respite: z.int().min(1).optional(),
  /** How much of their figures the players' screen shows. */
  shown: detail,
  classes: z.array(classLevel).max(LIMITS.classLevel),
  int: whole('Int', -10, 100),
  wis: score('Wis'),
  cha: score('Cha'),
  con: whole('Con', 1, 100),
  fortitude: bonus('Fortitude'),
}

/** A null score is one that the creature does not have. */
export const statBlock = z
  .object({
    ...knownFigures.shape,
    str: score('Str').nullable(),
    dex: score('Dex').nullable(),
    con: whole('Con', 1, 100).nullable(),
    int: score('Int').nullable(),
    wis: score('Wis').nullable(),
    cha: score('Cha').nullable(),
    fortitude: bonus('Fortitude'),
    hitDice: whole('Hit Dice', 1, 1000),
    /** "Large Giant (Fire)" */
    kind: shortText('The size and type'),
    cr: shortText('The challenge rating'),
    speed: shortText('The speed'),
    attack: longText('Attacks'),
    fullAttack: longText('Attacks'),
    specialAttacks: longText('Special attacks'),
  })
  .partial()

/** Anyone in a fight who has no sheet, on either side. It goes when the fight ends. */
export const foe = z.object({
  ...creatureFields,
  ...statBlock.shape,
  /** Marked down by the GM, whatever its hit points. */
  down: z.boolean().optional(),
  /** Set while the players have never seen it: the name, as entered, by which it is numbered when they do. */
  unmet: name.optional(),
  /** The effect that keeps a summoned creature here. */
  summonedBy: id.optional(),
  /** The caster, after whom it acts. */
  summoner: id.optional(),
  /** Whom it attacks, until told otherwise. */
  target: id.optional(),
  /** Its latest attack, kept until its next turn, so that the damage outlasts a reload and follows an undo. */
  rolled: rolledAttack.optional(),
})
export type Foe = z.output<typeof foe>

export type Creature = Character | Foe

export const isCharacter = (creature: Creature): creature is Character => 'magic' in creature

export const isAway = (creature: Creature): boolean => isCharacter(creature) && creature.away === true

export type Side = 'party' | 'ally' | 'foe'

export function sideOf(creature: Creature): Side {
  if (isCharacter(creature) && creature.inParty) return 'party'
  return creature.ally ? 'ally' : 'foe'
}

export const areFriends = (a: Creature, b: Creature): boolean =>
  (sideOf(a) === 'foe') === (sideOf(b) === 'foe')
