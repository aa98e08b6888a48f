import { z } from 'zod'

export const DETAILS = ['exact', 'rough', 'none'] as const
export const detail = z.enum(DETAILS)
export type Detail = z.output<typeof detail>

/** Until the GM says otherwise, no exact figure is shown. */
export const USUAL_DETAIL: Detail = 'rough'
