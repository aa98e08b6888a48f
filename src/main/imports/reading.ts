import type { Row } from '@shared/party/import'

export interface Source {
  name: string
  bytes: Uint8Array
}

/** The characters in a file, and what was assumed or could not be used. */
export interface Reading {
  rows: Row[]
  notes: string[]
}
