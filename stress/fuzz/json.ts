import * as fc from 'fast-check'
import { anyNumber, anyOddText, pick } from './mutation'

const anyValue = fc.oneof(
  { weight: 3, arbitrary: anyNumber.map(Number) },
  anyNumber,
  anyOddText,
  pick(undefined, null, true, false, '', [], {}),
)

/** The keys that lead to each value in a document, at any depth. */
function pathsIn(json) {
  if (typeof json !== 'object' || json === null) return []
  return Object.entries(json).flatMap(([key, value]) => [
    [key],
    ...pathsIn(value).map((path) => [key, ...path]),
  ])
}

function withValue(json, [key, ...deeper], value) {
  if (key === undefined) return value
  const copy = Array.isArray(json) ? [...json] : { ...json }
  copy[key] = withValue(copy[key], deeper, value)
  return copy
}

/** A sound document as text, with a few of its values dropped or replaced. Edits of the text would only break its syntax. */
export function anyVariantOf(json) {
  const anyEdit = fc.tuple(fc.noBias(pick(...pathsIn(json))), anyValue)
  return fc
    .array(anyEdit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((edited, [path, value]) => withValue(edited, path, value), json))
    .map((edited) => JSON.stringify(edited))
}
