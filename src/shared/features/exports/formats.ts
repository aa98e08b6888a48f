import type { Id } from '../../base/fields'
import type { Campaign } from '../../engine/campaign'
import type { Entry } from '../../engine/events'
import { partyCsv } from '../party/party-csv'
import { partyJson } from '../party/party-json'
import { partyHtml, partyMarkdown, partyText } from './handouts'
import { logCsv, logMarkdown } from './log'
import { recapMarkdown } from './recap'
import { reportHtml, type Draw } from './report'

export const MIME_TYPES = {
  json: 'application/json',
  csv: 'text/csv',
  md: 'text/markdown',
  html: 'text/html',
  txt: 'text/plain',
}

export interface Format {
  label: string
  purpose: string
  extension: keyof typeof MIME_TYPES
  /** Which entries `make` is given, oldest first: all, those that pass the filter, or those since play began. */
  about: 'party' | 'log' | 'recap'
  make: (campaign: Campaign, entries: Iterable<Entry>, draw: Draw, who?: Id) => string
  /** Whether `make` uses `draw`, which is slow to load. */
  drawn?: boolean
}

export const FORMATS = {
  json: {
    label: 'JSON',
    purpose: 'Everything about the party; imports again',
    extension: 'json',
    about: 'party',
    make: partyJson,
  },
  csv: {
    label: 'CSV',
    purpose: 'For a spreadsheet; imports again',
    extension: 'csv',
    about: 'party',
    make: partyCsv,
  },
  md: {
    label: 'Markdown',
    purpose: 'A table for a wiki or your notes',
    extension: 'md',
    about: 'party',
    make: partyMarkdown,
  },
  html: {
    label: 'Handout',
    purpose: 'A page each: spells, odds and what changed',
    extension: 'html',
    about: 'party',
    make: (campaign, entries, _, who) => partyHtml(campaign, entries, who),
  },
  text: {
    label: 'Text',
    purpose: 'A line each, for the group chat',
    extension: 'txt',
    about: 'party',
    make: partyText,
  },
  recap: {
    label: 'Recap',
    purpose: 'Since you marked the start of play',
    extension: 'md',
    about: 'recap',
    make: recapMarkdown,
  },
  'log-md': {
    label: 'Log as Markdown',
    purpose: 'Day by day',
    extension: 'md',
    about: 'log',
    make: logMarkdown,
  },
  'log-csv': {
    label: 'Log as CSV',
    purpose: 'A row for each event',
    extension: 'csv',
    about: 'log',
    make: logCsv,
  },
  report: {
    label: 'Playtest report',
    purpose: 'How the rules have played, as HTML',
    extension: 'html',
    about: 'log',
    drawn: true,
    make: reportHtml,
  },
} satisfies Record<string, Format>

export type FormatName = keyof typeof FORMATS

export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[]
