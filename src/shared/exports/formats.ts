import type { Campaign } from '../campaign/model'
import { partyCsv } from './party-csv'
import { partyJson } from './party-json'

export interface Format {
  label: string
  purpose: string
  extension: string
  mime: string
  make: (campaign: Campaign) => string
}

export const PARTY_FORMATS = {
  json: {
    label: 'JSON',
    purpose: 'Everything about the party, to import again or feed to a script',
    extension: 'json',
    mime: 'application/json',
    make: partyJson,
  },
  csv: {
    label: 'CSV',
    purpose: 'For a spreadsheet; imports again',
    extension: 'csv',
    mime: 'text/csv',
    make: partyCsv,
  },
} satisfies Record<string, Format>

export type PartyFormat = keyof typeof PARTY_FORMATS

export const PARTY_FORMAT_NAMES = Object.keys(PARTY_FORMATS) as PartyFormat[]
