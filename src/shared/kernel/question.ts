import type { Refusal } from '../base/refusal'
import type { DiceKind } from '../base/typed-dice'
import type { Thrown } from './draws'
import type { Person } from './event'

/** Fields to add to the command before sending it again. */
export type Answer = Record<string, string | number | boolean | number[] | string[]>

/** A command that needs one more word from the GM. Nothing is committed until it has it. */
export interface Question {
  kind: 'question'
  code: string
  title: string
  /** Whether a life is at stake, so that no default and no Enter may go ahead. */
  grave?: true
  message: string
  /** The first is the default, taken when there is nobody to ask. */
  choices: [Choice, ...Choice[]]
  /** A real die that may be typed instead, the field that takes it, and what the GM calls the roll. */
  die?: { field: string; name: string; dice: DiceKind; needs: number }
  /** What a spell is about to do, for the GM to change or let land. */
  result?: SpellResult
  /** The dice that Manaboard has thrown so far, which stand when the command is sent again. */
  thrown?: Thrown
}

/** Of a target, what is undefined does not apply to it. */
export interface TargetResult {
  who: Person
  /** Whether the spell can do nothing to it. `details` says why. */
  spared?: true
  missed?: boolean
  resisted?: boolean
  saved?: boolean
  /** The rolls, and the defences that counted. */
  details: string[]
  hp: { before: number; after: number; max: number } | null
  /** Its conditions afterwards. */
  conditions: string[]
}

export interface SpellResult {
  /** The amount that `called` replaces, and what it is: "5d6 fire". Without a value, it is the GM's to give. */
  amount?: { words: string; value?: number }
  targets: TargetResult[]
  /** What is left to the GM. */
  notes: string[]
}

/** What an act would cost, which the GM may not have seen. `go` is the label for going ahead. */
export interface Warning {
  title: string
  message: string
  go: string
}

interface Choice {
  label: string
  answer: Answer
  /** Whether a GM who is asked is offered this before the default. */
  advised?: boolean
}

/** Why a command stopped short. */
export type Halt = Refusal | Question

/** The command to send again, once its question has an answer. */
export function answered<Asked extends object>(command: Asked, { thrown }: Question, answer: Answer): Asked {
  return { ...command, ...answer, thrown }
}
