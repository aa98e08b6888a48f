import { z } from 'zod'

export const noneData = {
  magic: z.object({ system: z.literal('none') }),
  work: [],
  items: [],
  sheet: {},
  figures: {},
  events: {},
}
