import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../testing/scratch'
import { AddressBook, newAddress } from './addresses'

test('offers a campaign the address that last showed it, and then the latest', () => {
  const home = scratchFolder()
  const [vale, moor] = [newAddress(40_001), newAddress(40_002)]
  new AddressBook(home).keep(vale, 'Vale')
  new AddressBook(home).keep(moor, 'Moor')
  utimesSync(join(home, 'addresses/40001.json'), 0, 0)
  expect(new AddressBook(home).bestFor('Vale')).toEqual([vale, moor])
  expect(new AddressBook(home).bestFor('Fen')).toEqual([moor, vale])
})

test.skipIf(process.platform === 'win32')('keeps the tokens from every other user', () => {
  const home = scratchFolder()
  new AddressBook(home).keep(newAddress(40_001), null)
  const modes = ['addresses', 'addresses/40001.json'].map((name) => statSync(join(home, name)).mode & 0o777)
  expect(modes).toEqual([0o700, 0o600])
})

test.each([
  ['is cut off', '{"port":'],
  ['has an empty token', JSON.stringify({ ...newAddress(40_001), token: '', campaign: null })],
])('passes over an address that %s', (_, json) => {
  const home = scratchFolder()
  const book = new AddressBook(home)
  book.keep(newAddress(40_001), null)
  writeFileSync(join(home, 'addresses/40001.json'), json)
  expect(book.bestFor(null)).toEqual([])
})

test('does without a home that cannot be written', () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'home'), 'a file, not a folder')
  const book = new AddressBook(join(folder, 'home'))
  book.keep(newAddress(40_001), null)
  expect([book.bestFor(null), readdirSync(folder)]).toEqual([[], ['home']])
})
