import { isRefusal } from '../campaign/refusal'
import { oneCharacter, type WhoPhrase } from '../quick-entry/phrase'
import { columnFor, COLUMNS } from './columns'

export const setPhrase: WhoPhrase = {
  usage: 'WHO set FIELD VALUE',
  help: 'Edit the sheet, as in “set max hp 30”',
  verbs: ['set'],
  read(line, who) {
    const character = oneCharacter(line, who)
    const lookUp = (text: string): { name: string } | undefined => {
      const column = columnFor(text)
      return column && { name: column.header }
    }
    const headers = COLUMNS.map(({ header }) => ({ name: header }))
    const column = columnFor(
      line.choose({ what: 'field', groups: [headers], lookUp }, () => true)?.name ?? '',
    )
    const value = column?.parse(line.name('the value'))
    if (isRefusal(value)) line.fail(value.message)
    return (
      character && column && { type: 'editCharacter', who: character.id, sheet: { [column.field]: value } }
    )
  },
}
