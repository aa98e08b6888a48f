import { LIMITS } from '@shared/base/limits'
import { refuse, type Refusal } from '@shared/base/refusal'
import { PARTY_FORMAT } from '@shared/features/party/party-file'
import { readPartyJson } from '@shared/features/party/read-party-json'
import { INSTEAD } from './d20-character'
import { readFoundry } from './foundry'
import { has, valueAt } from './json-paths'
import type { Reading } from './reading'
import { lineAt } from './text'

/** Programs whose characters are not read, each with the fields that tell its files. */
const OTHER_PROGRAMS = Object.entries({
  Pathbuilder: ['build.keyability', 'build.ancestry'],
  'D&D Beyond': ['data.baseHitPoints', 'character.baseHitPoints', 'baseHitPoints'],
  Roll20: ['attribs', 'character.attribs'],
  'Myth-Weavers': ['sheet_data', 'sheet_template_id'],
  'Hero Lab Online': ['portfolio.charId', 'export.portfolio.charId'],
})

function unread(source: string, json: unknown): Refusal {
  const [program] = OTHER_PROGRAMS.find(([, marks]) => marks.some((mark) => has(json, mark))) ?? []
  const what = program
    ? `a character from ${program}, whose files are not read`
    : 'JSON, but neither a Manaboard party nor a Foundry D35E or PF1 actor'
  return refuse('format', `${source} is ${what}. ${INSTEAD}`)
}

/** Valid or not. A table's title may start with a bracket too, but a word follows it. */
export const isJson = (text: string): boolean => /^\s*(\{|\/\/.*\n\s*\{|\[\s*([[\]{"]|$))/.test(text)

/** Checked on the text, so that nothing too deep is ever built. */
function checkNesting(source: string, text: string): Refusal | undefined {
  let depth = 0
  let inString = false
  for (let at = 0; at < text.length; at++) {
    const sign = text[at]
    if (sign === '"') inString = !inString
    else if (sign === '\\') at++
    else if (inString) continue
    else if (sign === '}' || sign === ']') depth--
    else if (sign === '{' || sign === '[') depth++
    if (depth > LIMITS.nesting)
      return refuse('limit', `${source} is nested more than ${LIMITS.nesting} levels deep.`)
  }
  return depth > 0 && !/[}\]]/.test(text.trimEnd().slice(-1))
    ? refuse('cutOff', `${source} is cut off: its JSON stops before the end. Export it again.`)
    : undefined
}

function invalid(source: string, text: string, error: unknown): Refusal {
  const [, position] = /at position (\d+)/.exec(String(error)) ?? []
  const place = position ? `${source}, line ${lineAt(text, Number(position))}` : source
  return refuse('json', `${place}: the JSON is cut off or not valid. Correct it, or export it again.`)
}

export function readJson(source: string, text: string): Reading | Refusal {
  const halt = checkNesting(source, text)
  if (halt) return halt
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    return invalid(source, text, error)
  }
  if (valueAt(json, 'format') === PARTY_FORMAT) return readPartyJson(source, json)
  return readFoundry(source, json) ?? unread(source, json)
}
