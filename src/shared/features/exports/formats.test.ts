import { unescape } from 'html-escaper'
import { marked } from 'marked'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { Game, sample, sampleGame } from '../../testing/game'
import { FORMATS } from './formats'

const entriesOf = (game) => game.history.map(({ events }, id) => ({ id, events, written: 0, undone: false }))
const made = (game, format) => FORMATS[format].make(game.campaign, entriesOf(game))
const add = (name) => ({ type: 'addCharacter', sheet: { name, classes: [{ name: 'Wizard' }] } })

test.each(['=1+1', '<b>', 'a|b', '"', '*x*_y_', '[a](b)', '- 1', '&amp;', '`\\'])(
  'the name %s stays text',
  (name) => {
    const game = new Game().do(add(name), { type: 'note', text: name })
    const cells = (html, tag) =>
      [...html.matchAll(new RegExp(`<${tag}>([^<]*)</${tag}>`, 'g'))].map(([, text]) => unescape(text))
    expect(cells(marked(made(game, 'md')), 'td')[0]).toBe(name)
    expect(cells(marked(made(game, 'log-md')), 'li')).toEqual([
      `08:00 ${name} joins the campaign.`,
      `08:00 Note: ${name}`,
    ])
    expect(cells(made(game, 'html'), 'h2')).toEqual([name])
    expect(made(game, 'text')).toContain(`\n${name}: `)
    for (const format of ['csv', 'log-csv'])
      expect(
        Papa.parse(made(game, format))
          .data.flat()
          .filter((cell) => /^[=+@-]\D*[^\d]|^=/.test(cell)),
      ).toEqual([])
  },
)

test('eight characters fit a chat message, however laden', () => {
  const game = new Game()
  for (const letter of 'ABCDEFGH') game.do(add(letter.repeat(150)), `${letter} gem ${'x'.repeat(200)} 100gp`)
  expect(made(game, 'text').length).toBeLessThanOrEqual(2000)
  expect(made(game, 'text').match(/\d+\/\d+ mana/g)).toHaveLength(8)
})

test('the handout gives each caster their own odds, and keeps the GM’s secrets', () => {
  const game = sampleGame()
    .import('Name,Class,In party\nLich,Wizard 11,no')
    .do('effect Hex 1h on Ilsa hidden')
  const page = made(game, 'html').replace(/\s*\n\s*/g, '')
  expect(page).toContain('<td>3</td><td>11</td><td>16</td><td>80%</td><td>17%</td>')
  for (const format of ['html', 'md', 'text']) expect(made(game, format)).not.toMatch(/Lich|Hex/)
})

test('a recap counts casts and keeps what is memorable', () => {
  const recap = made(
    sampleGame().do(
      'fight',
      'Ilsa cast Fireball roll 4 save 17',
      'Ilsa cast Web roll 9',
      '+1r',
      '+1h',
      'note The door is sealed',
    ),
    'recap',
  )
  expect(recap).toContain('1 fight, of 2 rounds in all.')
  expect(recap).toContain('| Ilsa | 2 | 1 | Fireball; Web |')
  expect(recap).toMatch(/It cost Ilsa .*3 Con damage[^]*The door is sealed/)
})

test('a handout does not name the spell of a hidden ritual', () => {
  const { campaign } = new Game().import(sample('fudge-party.csv')).do('Edric cast Web ritual later hidden')
  expect(FORMATS.text.make(campaign)).toMatch(/^Edric: .*working a ritual$/m)
})
