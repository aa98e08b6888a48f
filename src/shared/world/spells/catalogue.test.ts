import { expect, test } from 'vitest'
import { findMonster } from '../bestiary/bestiary'
import { allSpells } from './catalogue'
import { rulesOf } from './facts'
import { spell } from './model'
import { outcomesThat } from './outcomes'

const SHIPPED = allSpells({ spells: {} })

test('all 605 spells are as valid as one that a GM writes, and have a stance and a summary', () => {
  expect(SHIPPED).toHaveLength(605)
  const faults = SHIPPED.flatMap(
    (one) => spell.safeParse(one).error?.issues.map(({ message }) => `${one.name}: ${message}`) ?? [],
  )
  expect(faults).toEqual([])
  expect(SHIPPED.filter(({ stance, summary }) => !stance || !summary)).toEqual([])
})

test('every creature that a spell summons is in the bestiary', () => {
  const summoned = SHIPPED.flatMap((one) => outcomesThat(rulesOf(one).outcomes, 'summon')).flatMap(
    ({ creatures }) => creatures,
  )
  expect(summoned).toContain('Wolf')
  expect(summoned.filter((name) => !findMonster({ monsters: {} }, name))).toEqual([])
})
