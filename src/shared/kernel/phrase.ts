import type { Id } from '../base/fields'
import type { Character } from '../engine/campaign'
import type { Command } from '../engine/commands'
import type { Line } from './line'

/** What a line asks for. */
export type Act = Command | { type: 'undo'; anyway?: boolean } | { type: 'redo'; anyway?: boolean }

/** For the `?` sheet and `--help`. */
export interface Usage {
  usage: string
  help: string
  /** Hidden from a table that has no such magic. */
  system?: Character['magic']['system']
  /** Hidden from a table where nobody plays by the d20. */
  d20?: true
}

interface Described extends Usage {
  /** The words that begin it; after WHO, if it has one. */
  verbs: string[]
}

export interface TablePhrase extends Described {
  read: (line: Line, verb: string) => Act | undefined
}

export interface WhoPhrase extends Described {
  /** Verbs that are understood, but not offered. */
  aliases?: string[]
  /** Whether it starts a task that can be queued, and so may stand before or after "then". */
  queues?: true
  read: (line: Line, who: Subject, verb: string) => Act | undefined
}

export interface Subject {
  ids: Id[]
  /** Whether the GM said "all", which passes over those to whom the phrase cannot apply. */
  all: boolean
}

/** Whether a word ends the name before it: one of these keywords, or one that may follow any phrase. */
export const anyOf =
  (...keywords: string[]) =>
  (word: string): boolean =>
    word === 'anyway' || word === 'then' || keywords.includes(word)

export const isNumeric = (word: string): boolean => /^[+−-]?\d/.test(word)
