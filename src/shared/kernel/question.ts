import type { Refusal } from '../base/refusal'
import type { DiceKind } from '../base/typed-dice'

/** Fields to add to the command before sending it again. */
export type Answer = Record<string, string | number | boolean | number[]>

/** A command that needs one more word from the GM. Nothing is committed until it has it. */
export interface Question {
  kind: 'question'
  code: 'save' | 'couldKill' | 'endFight' | 'breakSitting' | 'longSitting' | 'idleArt'
  message: string
  /** The first is the default, taken when there is nobody to ask. */
  choices: [Choice, ...Choice[]]
  /** A real die that may be typed instead, and the field that takes it. */
  die?: { field: string; dice: DiceKind; needs: number }
}

interface Choice {
  label: string
  answer: Answer
  /** Whether a GM who is asked is offered this before the default. */
  advised?: boolean
}

/** Why a command stopped short. */
export type Halt = Refusal | Question
