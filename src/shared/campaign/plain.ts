import { current, isDraft } from 'immer'

/** A value as plain data, for reading only. It is free if unchanged, and far quicker to read than a draft. */
export const plain = <T>(value: T): T => (isDraft(value) ? current(value) : value)
