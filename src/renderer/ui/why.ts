import type { Explained } from '@shared/base/explained'

/** A sentence or a sum, or several, a line each. */
export type Why = string | Explained | (string | Explained)[]
