import { basename } from 'node:path'
import sanitize from 'sanitize-filename'

export const CAMPAIGN_EXTENSION = 'manaboard'

export const EXTENSION = `.${CAMPAIGN_EXTENSION}`

export const fileNameFor = (title: string): string => sanitize(title.slice(0, 50)).trim() || 'Campaign'

export const titleOf = (path: string): string => basename(path, EXTENSION).slice(0, 200).trim() || 'Campaign'
