import { expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { sampleGame } from '../../testing/game'
import { rehearse } from './rehearse'

const always = (face) => (sides) => Math.min(face, sides)

/** Ilsa's Fireball on two ogres, with every die a 4: 20 fire, and both fail. */
function rolledFireball() {
  const { campaign } = sampleGame().do('add Ogre x2')
  const on = Object.keys(campaign.foes)
  const cast = { type: 'cast', who: campaign.roster[0], spell: 'Fireball', roll: 9, on }
  const { thrown } = rehearse(campaign, cast, always(4))
  return { campaign, on, cast: { ...cast, thrown } }
}

const left = ({ result }) => result.targets.map(({ hp }) => hp.after)

test('a mark on one target leaves the amount, and the other’s save, as they fell', () => {
  const { campaign, on, cast } = rolledFireball()
  const marked = rehearse(campaign, { ...cast, marks: { [on[0]]: { saved: true } } }, always(20))
  expect(left(marked)).toEqual([19, 9])
  expect(marked.result.targets[1].details).toContain('Reflex 4 + 0 against 16')
})

test('with everyone marked unaffected there is still a result to change back', () => {
  const { campaign, on, cast } = rolledFireball()
  const marks = Object.fromEntries(on.map((id) => [id, { spared: true }]))
  expect(left(rehearse(campaign, { ...cast, marks }, always(20)))).toEqual([29, 29])
})

test('it lands as it was rehearsed, with no new die', () => {
  const { campaign, cast } = rolledFireball()
  const { events } = apply(campaign, { ...cast, called: 19 }, () => expect.unreachable())
  expect(events.filter(({ type }) => type === 'damaged').map(({ hp }) => hp)).toEqual([10, 10])
})

test('a cast that would no longer work has no result', () => {
  const { campaign, cast } = rolledFireball()
  expect(rehearse(campaign, { ...cast, roll: 1, save: 20 }, always(4))).toMatchObject({ code: 'overtaken' })
})
