import { expect, test } from 'vitest'
import { shifts, underRules } from '../../features/previews/rules'
import { parseLine } from '../../features/quick-entry/parse'
import { NEW_CLASS } from '../../systems/mana/house-rules'
import { Game, sample, sampleGame } from '../../testing/game'
import { findSpell, shippedSpell, spellKey } from '../../world/spells/catalogue'

const set = (mana) => ({ type: 'setRules', changes: { mana } })

test('a change applies from now on, to this campaign alone, and is undone whole', () => {
  const game = sampleGame().do('+1h', 'rule rate light 7', '+1h')
  expect([game.mana('Wren'), sampleGame().do('+1h').mana('Wren')]).toEqual([12, 5])
  expect(game.do('rule pool score').who('Wren').mana).toEqual({ current: 12, max: 47 })
  expect(game.said).toContain('What the ability gives the pool: 2 × the score')
  expect(game.do('undo').who('Wren').mana).toEqual({ current: 12, max: 21 })
})

test('of a shipped spell’s details only those that differ are kept, and one can be cleared', () => {
  const spell = { ...shippedSpell('Identify'), range: 'Close', components: '', gp: 0 }
  const { campaign } = sampleGame().do({ type: 'saveSpell', spell })
  const { name, school, levels, domains, duration, save } = spell
  const differing = { range: 'Close', components: '', gp: 0 }
  expect(campaign.spells[spellKey(name)]).toEqual({
    name,
    school,
    levels,
    domains,
    duration,
    save,
    ...differing,
  })
  expect(findSpell(campaign, name)).toMatchObject({ ...differing, castingTime: '1 hour' })
})

test('a preview names whose figures move', () => {
  const { campaign } = sampleGame()
  expect(shifts(campaign, underRules(campaign, { mana: { domainMana: 'latest' } }))).toEqual([
    { figure: 'maximum mana', people: ['Tovan 53 → 42'] },
  ])
})

test.each([
  ['rule cost 3 -1', 'A cost must be a whole number from 0 to 10000, not −1.'],
  ['rule dc 3 5', 'A DC cannot fall as the level rises.'],
  ['rule rate sleep 2.5', 'Mana an hour must be a whole number from 0 to 1000, not 2.5.'],
  [
    {
      type: 'saveSpell',
      isNew: true,
      spell: { name: 'fireball', school: 'Evocation', levels: {}, domains: [], duration: '', save: '' },
    },
    'There is already a spell called Fireball. Click it to edit it.',
  ],
  ['rule pool lots', 'Expected modifier, score or con.'],
  [
    set({
      classes: [
        { ...NEW_CLASS, name: 'A' },
        { ...NEW_CLASS, name: 'a' },
      ],
    }),
    'Two classes have the same name.',
  ],
])('%j is refused', (order, why) => {
  expect(sampleGame().refusal(order)).toBe(why)
})

test('a campaign adds its own class, feat and spell', () => {
  const game = sampleGame().do(
    set({
      classes: [{ ...NEW_CLASS, name: 'Witch', dice: 1, sides: 8 }],
      metamagic: [{ name: 'Twin', levels: 2 }],
    }),
    {
      type: 'saveSpell',
      spell: {
        name: 'Hex',
        school: 'Necromancy',
        levels: { wizard: 1 },
        domains: [],
        duration: '',
        save: 'Will',
      },
    },
  )
  game
    .import('Name,Class,Int,Feats,Spells\nNan,Witch 4,14,Twin Spell,hex')
    .do('Nan cast Hex with twin roll 20')
  expect(game.who('Nan').mana).toEqual({ current: 11, max: 22 })
})

test('a Fudge table is offered no d20 rule, but may still ask for d20 initiative', () => {
  const game = new Game().import(sample('fudge-party.csv'))
  const offered = () => parseLine(game.campaign, 'rule ').completions.map(({ label }) => label)
  expect(offered()).toEqual(['components', 'endurance', 'target'])
  expect(game.do('rule initiative d20').campaign.rules.table.initiativeDice).toBe('d20')
  expect(offered()).toContain('initiative')
})

test('the log says which feat changed', () => {
  const game = sampleGame()
  const metamagic = game.campaign.rules.mana.metamagic.map((feat) =>
    feat.name === 'Extend' ? { ...feat, levels: 2 } : feat,
  )
  game.do({ type: 'setRules', changes: { mana: { metamagic: metamagic.slice(1) } } })
  expect(game.said).toContain('Metamagic feats: Extend is changed, Empower is removed')
})
