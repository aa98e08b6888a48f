import { current, isDraft, type Draft } from 'immer'

/** A value as plain data, for reading only. It is free if unchanged, and far quicker to read than a draft. */
export const plain = <T>(value: T): T => (isDraft(value) ? current(value as Draft<T>) : value)

/** A copy that later changes leave alone, even of what is new in this act and so is no draft. */
export const snapshot = <T>(value: T): T => (isDraft(value) ? plain(value) : structuredClone(value))

const BY_NUMBER = new Intl.Collator('en', { numeric: true })

/**
 * Those of a record that pass a test, in the order of their ids: undo does not keep the order of keys.
 * They are tested as plain data, so only these are made drafts.
 */
export function valuesWhere<T>(things: Record<string, T>, test: (thing: T) => boolean): T[] {
  const ids = Object.entries(plain(things)).flatMap(([id, thing]) => (test(thing) ? id : []))
  return ids.sort((a, b) => BY_NUMBER.compare(a, b)).flatMap((id) => things[id] ?? [])
}

/**
 * For what is slow to work out from one part of a campaign, and often asked. A part that no act has changed
 * is frozen and shared, so its answer holds. Answers are shared too: never change one.
 */
export function perPart<Part extends object, T>(derive: (part: Part) => T): (part: Part) => T {
  const answers = new WeakMap<Part, T>()
  return (given) => {
    const part = plain(given)
    if (!Object.isFrozen(part)) return derive(part)
    if (!answers.has(part)) answers.set(part, derive(part))
    return answers.get(part) as T
  }
}
