import type { Id } from '../../base/fields'
import type { Named } from '../../base/names'
import { isRefusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { columnFor, COLUMNS } from '../../engine/sheets/columns'
import { typedEdit, typedFoeEdit } from '../../engine/sheets/typed'
import { systemOf, SYSTEMS } from '../../engine/systems'
import type { Line } from '../../kernel/line'
import type { WhoPhrase } from '../../kernel/phrase'
import { knownFigures } from '../../world/creatures/model'
import { oneCharacter } from '../../world/creatures/reading'
import { FOE_HEADERS, foeFigures } from '../../world/fights/foe-commands'
import { readSheet } from '../../world/sheets/read-sheet'

/** The fields to suggest: those on this character's own sheet. Anyone can be given hit points. */
function fieldsOf(campaign: Campaign, character: Character): Named[] {
  const own = { ...readSheet(campaign, SYSTEMS, character), hp: 0, maxHp: 0 }
  return COLUMNS.filter(
    ({ field }) =>
      own[field] !== undefined || (field in knownFigures.shape && systemOf(character).dice === 'd20'),
  ).map(({ header }) => ({ name: header }))
}

function lookUp(text: string): Named | undefined {
  const column = columnFor(text)
  return column && { name: column.header }
}

const FOE_FIELDS = foeFigures.keyof().options.map((field) => ({ field, name: FOE_HEADERS[field] }))

function readFoeFigure(line: Line, who: Id[]): Command | undefined {
  const lookUpField = (text: string): (typeof FOE_FIELDS)[number] | undefined =>
    FOE_FIELDS.find(({ field }) => field === columnFor(text)?.field)
  const chosen = line.choose({ what: 'field', groups: [FOE_FIELDS], lookUp: lookUpField }, () => true)
  const edit = chosen && typedFoeEdit(who, chosen.field, line.name('the value'))
  if (!isRefusal(edit)) return edit
  line.fail(edit.message)
  return undefined
}

export const setPhrase: WhoPhrase = {
  usage: 'WHO set FIELD VALUE',
  help: 'Edit a sheet or a foe, as in “set max hp 30”',
  verbs: ['set'],
  read(line, who) {
    if (who.ids.every((id) => id in line.campaign.foes)) return readFoeFigure(line, who.ids)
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
