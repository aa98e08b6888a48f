import { current, isDraft, type Draft } from 'immer'

/** A value as plain data, for reading only. It is free if unchanged, and far quicker to read than a draft. */
export const plain = <T>(value: T): T => (isDraft(value) ? current(value as Draft<T>) : value)
