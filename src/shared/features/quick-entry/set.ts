import type { Named } from '../../base/names'
import { isRefusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import { columnFor, COLUMNS } from '../../engine/sheets/columns'
import { typedEdit } from '../../engine/sheets/typed'
import { SYSTEMS } from '../../engine/systems'
import type { WhoPhrase } from '../../kernel/phrase'
import { oneCharacter } from '../../world/creatures/reading'
import { readSheet } from '../../world/sheets/write-sheet'

/** The fields to suggest: those on this character's own sheet. Anyone can be given hit points. */
function fieldsOf(campaign: Campaign, character: Character): Named[] {
  const own = { ...readSheet(campaign, SYSTEMS, character), hp: 0, maxHp: 0 }
  return COLUMNS.filter(({ field }) => own[field] !== undefined).map(({ header }) => ({ name: header }))
}

function lookUp(text: string): Named | undefined {
  const column = columnFor(text)
  return column && { name: column.header }
}

export const setPhrase: WhoPhrase = {
  usage: 'WHO set FIELD VALUE',
  help: 'Edit the sheet, as in “set max hp 30”',
  verbs: ['set'],
  read(line, who) {
    const character = oneCharacter(line, who)
    if (!character) return undefined
    const groups = [fieldsOf(line.campaign, character)]
    const column = columnFor(line.choose({ what: 'field', groups, lookUp }, () => true)?.name ?? '')
    // Text may itself end in "anyway".
    const until = column?.isText ? undefined : /^anyway$/i
    const edit = column && typedEdit(character, column, line.name('the value', until))
    if (!isRefusal(edit)) return edit
    line.fail(edit.message)
    return undefined
  },
}
