import { expect, test, vi } from 'vitest'
import { upgraderOf } from './upgrader'

const OLD = {
  order: ['c1', 'c2'],
  weather: 'rain',
  clock: 60,
  characters: { c1: { name: 'Ilsa' }, c2: { name: 'Oak' } },
  items: { i3: { gp: 10 } },
  effects: { e4: { name: 'Torch' } },
}

test('steps change rows, and add, rename and drop keys, each after the last', () => {
  const { state } = upgraderOf([
    {
      character: (one) => ({ ...one, dex: 10 }),
      item: ({ gp }) => ({ value: gp }),
      keys: { order: (roster) => ({ roster }), weather: () => ({}) },
      added: { maps: [] },
    },
    {
      character: (one) => ({ ...one, dex: one.dex + 2 }),
      effect: (one) => ({ ...one, modifiers: [] }),
      keys: { roster: (ids) => ({ roster: ids.toReversed() }), maps: (maps) => ({ atlas: { maps } }) },
    },
  ])
  expect(state(OLD)).toEqual({
    roster: ['c2', 'c1'],
    atlas: { maps: [] },
    clock: 60,
    characters: { c1: { name: 'Ilsa', dex: 12 }, c2: { name: 'Oak', dex: 12 } },
    items: { i3: { value: 10 } },
    effects: { e4: { name: 'Torch', modifiers: [] } },
  })
})

test('a row that two states share is upgraded once', () => {
  const character = vi.fn((one) => ({ ...one, dex: 10 }))
  const { state } = upgraderOf([{ character }, { character }])
  const before = state(OLD)
  character.mockClear()
  const after = state({ ...OLD, characters: { ...OLD.characters, c2: { name: 'Ash' } } })
  expect(character.mock.calls.map(([{ name }]) => name)).toEqual(['Ash', 'Ash'])
  expect(after.characters.c1).toBe(before.characters.c1)
})

test('events pass through every step that has a word on them', () => {
  const { events } = upgraderOf([
    { event: ({ words, ...rest }) => ({ ...rest, text: words }) },
    {},
    { event: (event) => ({ ...event, text: `${event.text}!` }) },
  ])
  expect(events([{ type: 'note', words: 'Run' }])).toEqual([{ type: 'note', text: 'Run!' }])
})
