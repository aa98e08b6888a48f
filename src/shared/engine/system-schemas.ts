import { z } from 'zod'
import { merged, nonEmpty } from '../base/objects'
import { commonItems } from '../world/items/model'
import { SYSTEM_DATA } from './system-data'

/** The systems' shares of the campaign's schema, put together. */

type Data = typeof SYSTEM_DATA
type WithRules = {
  [System in keyof Data]: Data[System] extends { rules: object } ? System : never
}[keyof Data]

const ALL = Object.values(SYSTEM_DATA)
const RULED = Object.entries(SYSTEM_DATA).flatMap(([system, data]) =>
  'rules' in data ? [{ system, ...data.rules }] : [],
)

export const systemId = z.enum(nonEmpty(Object.keys(SYSTEM_DATA) as (keyof Data)[]))

export const magic = z.discriminatedUnion('system', nonEmpty(ALL.map((data) => data.magic)))

export const work = z.discriminatedUnion(
  'kind',
  nonEmpty(ALL.flatMap<Data[keyof Data]['work'][number]>((data) => data.work)),
)

export const item = z.discriminatedUnion('kind', [
  ...commonItems,
  ...ALL.flatMap<Data[keyof Data]['items'][number]>((data) => data.items),
])

export const systemSheetFields = merged(ALL.map((data) => data.sheet))

export const systemFigureFields = merged(ALL.map((data) => data.figures))

export const systemRuleFields = Object.fromEntries(RULED.map(({ system, schema }) => [system, schema])) as {
  [System in WithRules]: Data[System]['rules']['schema']
}

export const USUAL_SYSTEM_RULES = Object.fromEntries(RULED.map(({ system, usual }) => [system, usual])) as {
  [System in WithRules]: Data[System]['rules']['usual']
}
