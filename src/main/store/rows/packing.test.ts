import { inflateSync } from 'fflate'
import { expect, test } from 'vitest'
import { pack, unpack } from './packing'

test.each(
  [0, 1, 255, 510, 511, 5000].flatMap((length) =>
    ['a', 'é', '龍', '\ud800'].map((letter) => [length, letter]),
  ),
)('%i of %j are deflate to another reader too', (length, letter) => {
  const text = letter.repeat(length)
  expect(JSON.parse(Buffer.from(inflateSync(pack(text))).toString())).toBe(text)
  expect(unpack(pack(text))).toBe(text)
})
