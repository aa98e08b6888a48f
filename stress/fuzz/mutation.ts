import * as fc from 'fast-check'

export const pick = (...options) => fc.constantFrom(...options)

export const joined = (separator, part, maxLength, minLength = 1) =>
  fc.array(part, { minLength, maxLength, size: 'max' }).map((parts) => parts.join(separator))

/** Each part is fixed text or an arbitrary. */
export const sequence = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((texts) => texts.join(''))

const EDGES = [0, -1, 30, 31, 40, 41, 100, 101, 200, 500, 501, 1000, 36_525, 100_000, 2 ** 31, 2 ** 53]

export const anyNumber = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: 1, max: 20 }).map(String) },
  { weight: 2, arbitrary: pick(...EDGES.map(String)) },
  pick('-0', '+3', '−4', '1.5', '0.0001', '1e9', '1,200', '5th', '(2)', 'NaN', '٣', '9'.repeat(400)),
)

export const anyOddText = fc.oneof(
  pick('__proto__', 'constructor', 'toString', 'all', 'İ', 'ß', 'é'.repeat(200), 'x'.repeat(201)),
  pick(...' ,;:|/\\+-−.[]()&"\'\t\n\0\u00a0\u0301\u200b\ud800'),
  fc.string({ unit: 'binary', maxLength: 6 }),
)

/** One of these names, and now and then something odd. */
export const usually = (...names) => fc.oneof({ weight: 6, arbitrary: pick(...names) }, anyOddText)

export const perhaps = (...parts) => fc.option(sequence(...parts), { nil: '', freq: 2 })

/** The text with other numbers in place of its own. */
export const withAnyNumbers = (text) =>
  sequence(...text.split(/(\d+)/).map((part, at) => (at % 2 === 1 ? anyNumber : part)))

const anyEdit = (mostRepeats) =>
  fc.tuple(
    fc.noBias(fc.nat()),
    fc.integer({ min: 1, max: 8 }),
    fc.oneof(
      fc.constant(() => ''),
      fc.oneof(anyOddText, anyNumber).map((text) => () => text),
      fc.oneof(anyOddText, anyNumber).map((text) => (piece) => text + piece),
      // Long runs are what make a regular expression backtrack.
      fc.integer({ min: 2, max: mostRepeats }).map((count) => (piece) => piece.repeat(count)),
    ),
  )

function edited(text, [position, length, change]) {
  const at = position % (text.length + 1)
  return text.slice(0, at) + change(text.slice(at, at + length)) + text.slice(at + length)
}

/** Half as the grammar gives it, and half with a few pieces dropped, replaced, added to or repeated. */
export const sometimesMutated = (grammar, mostRepeats) =>
  fc.oneof(
    grammar,
    fc
      .tuple(grammar, fc.array(anyEdit(mostRepeats), { minLength: 1, maxLength: 3 }))
      .map(([text, edits]) => edits.reduce(edited, text)),
  )
