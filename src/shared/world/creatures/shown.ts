import { z } from 'zod'

export const DETAILS = ['exact', 'rough', 'none'] as const
export const detail = z.enum(DETAILS)
export type Detail = z.output<typeof detail>

/** The party know their own figures, until the GM says otherwise. */
export const USUAL_DETAIL: Detail = 'exact'
