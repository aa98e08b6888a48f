import { manaEvents } from './events'
import { AUTHORS_MANA_RULES, manaRules } from './house-rules'
import { manaItems, manaMagic, manaWork } from './model'
import { manaFigureFields, manaSheetFields } from './sheet-fields'

export const manaData = {
  magic: manaMagic,
  work: manaWork,
  items: manaItems,
  sheet: manaSheetFields,
  figures: manaFigureFields,
  rules: { schema: manaRules, usual: AUTHORS_MANA_RULES },
  events: manaEvents,
}
