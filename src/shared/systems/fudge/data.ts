import { z } from 'zod'
import { listOf, name } from '../../base/fields'
import { fudgeEvents } from './events'
import { AUTHORS_FUDGE_RULES, fudgeRules } from './house-rules'
import { fudgeMagic, fudgeSheetFields, fudgeWork } from './model'

export const fudgeData = {
  magic: fudgeMagic,
  work: fudgeWork,
  items: [],
  sheet: fudgeSheetFields,
  figures: {
    fudge: z
      .object({ ...fudgeSheetFields, spells: listOf(name) })
      .partial()
      .nullable(),
  },
  rules: { schema: fudgeRules, usual: AUTHORS_FUDGE_RULES },
  events: fudgeEvents,
}
