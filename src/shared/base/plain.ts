import { current, isDraft, type Draft } from 'immer'

/** A value as plain data, for reading only. It is free if unchanged, and far quicker to read than a draft. */
export const plain = <T>(value: T): T => (isDraft(value) ? current(value as Draft<T>) : value)

/** A copy that later changes leave alone, even of what is new in this act and so is no draft. */
export const snapshot = <T>(value: T): T => (isDraft(value) ? plain(value) : structuredClone(value))
