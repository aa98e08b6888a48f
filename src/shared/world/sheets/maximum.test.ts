import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { partyCsv } from '../../features/party/party-csv'
import { Game, sample, sampleGame } from '../../testing/game'

const POINT = 3600
const start = sampleGame()
const pool = (game, name) => game.character(name).magic.pool
const between = (min, max) => fc.integer({ min, max })

describe('mana', () => {
  /** Tovan's maximum is 53. Light activity gives 5 3600ths a second. */
  const holding = (points, seconds) => start.copy().do(`Tovan mana ${points}`, `+${seconds}s`, 'Tovan heavy')
  const anyLevel = fc.tuple(
    fc.oneof(between(0, 53), fc.constantFrom(0, 52, 53)),
    fc.constantFrom(1, 359, 720),
  )
  const slip = (field, values, right) =>
    values.map((value) => [`Tovan set ${field} ${value}`, `Tovan set ${field} ${right}`])
  const anySlip = fc.oneof(
    slip('wis', between(0, 40), 16),
    slip('level', between(1, 20), 5),
    slip('max mana', between(0, 99), 53),
    slip('adjustment', between(-70, 70), 0),
    slip('class', fc.constantFrom('Clerc', 'Paladin', 'Wizard'), 'Cleric'),
    fc.constantFrom(['rule pool score', 'rule pool modifier'], ['rule domains latest', 'rule domains sum']),
  )

  test('edits and their reversals leave it as it was, from any level, and never above the maximum', async () => {
    await fc.assert(
      fc.property(anyLevel, fc.array(anySlip, { minLength: 1, maxLength: 3 }), ([points, seconds], slips) => {
        const game = holding(points, seconds)
        const exact = Math.min(53 * POINT, points * POINT + 5 * seconds)
        // A typed maximum holds against the other edits, so it is tried alone.
        const tried = slips.some(([wrong]) => wrong.includes('max mana')) ? slips.slice(0, 1) : slips
        for (const [wrong] of tried) {
          game.try(wrong)
          const max = (game.who('Tovan').mana?.max ?? 0) * POINT
          expect(pool(game, 'Tovan')).toBe(exact === 53 * POINT ? max : Math.min(exact, max))
        }
        for (const [, right] of tried.toReversed()) game.try(right)
        expect([pool(game, 'Tovan'), game.who('Tovan').mana.max]).toEqual([exact, 53])
      }),
      { seed: 1, numRuns: 120 },
    )
  })

  test.each([
    [11, 11],
    [11, 0],
    [0, 0],
    [53, 0],
    [52, 52],
  ])('%i of 53 comes back from a maximum of %i', (points, max) => {
    const game = start.copy().do(`Tovan mana ${points}`, `Tovan set max mana ${max}`, '+1h')
    expect(game.do('Tovan set max mana 53').mana('Tovan')).toBe(points)
  })

  test('a pool of 0 out of 0 is full, and stays so', () => {
    const game = new Game().import('Name,Class,Wis\nD,Druid 1,1')
    expect(game.do('D set wis 14').who('D').mana).toEqual({ current: 9, max: 9 })
    expect(game.do('D set wis 1').who('D').mana).toEqual({ current: 0, max: 0 })
  })

  test('only a level gained adds any', () => {
    const game = start.copy().do('Ilsa mana 10')
    expect(game.copy().do('Ilsa set level 6').who('Ilsa').mana).toEqual({ current: 10, max: 36 })
    expect(game.do('Ilsa level up roll 5').who('Ilsa').mana).toEqual({ current: 15, max: 36 })
  })

  describe('that an edit has cut off', () => {
    const capped = () => start.copy().do('Ilsa mana 30', 'Ilsa set max mana 7')

    test('cannot be spent, and is gone once the pool is used', () => {
      expect(capped().refusal('Ilsa cast Fireball')).toContain('Ilsa has 7 mana and needs 11')
      expect(capped().do('Ilsa cast Shield roll 20', 'Ilsa set max mana 31').mana('Ilsa')).toBe(3)
      expect(capped().do('Ilsa cast Shield roll 20', '+1d', 'Ilsa set max mana 31').mana('Ilsa')).toBe(31)
    })

    test('cannot be stored in a gem', () => {
      const game = capped().do('rule rate heavy 0', 'Ilsa store Ruby anyway', '+20h')
      expect(game.who('Ilsa').gems[0].stored).toBe(7)
    })

    test('is not exported', () => {
      const [game, full] = [capped(), start.copy().do('Ilsa set max mana 7')]
      expect([game.json, partyCsv(game.campaign)]).toEqual([full.json, partyCsv(full.campaign)])
    })

    test('keeps the law of the clock', async () => {
      const seconds = fc.oneof(
        between(1, 9000),
        between(1, 12).map((hours) => hours * 3600),
      )
      const deed = fc.constantFrom('Ilsa sleep', 'Ilsa store Ruby anyway', 'Ilsa cast Shield roll 20')
      await fc.assert(
        fc.property(deed, seconds, seconds, (line, a, b) => {
          const game = capped().do(line)
          expect(game.copy().do(`+${a}s`, `+${b}s`).campaign).toEqual(game.do(`+${a + b}s`).campaign)
        }),
        { seed: 2, numRuns: 30 },
      )
    })
  })
})

describe('hit points', () => {
  test('editing a maximum wounds nobody', () => {
    const game = new Game().import('Name,Class\nPip,Wizard 5').do('Pip set hp 10', 'Pip set max hp 10')
    expect(game.who('Pip')).toMatchObject({ hp: { current: 10, max: 10 }, status: 'ok' })
  })

  test('an edit and its reversal leave them as they were, with or without Con damage', async () => {
    const anySlip = fc.oneof(
      between(1, 40).map((maxHp) => [{ maxHp }, { maxHp: 24 }]),
      between(4, 30).map((con) => [{ con }, { con: 14 }]),
      between(1, 20).map((level) => [{ level }, { level: 5 }]),
    )
    await fc.assert(
      fc.property(fc.constantFrom(0, 3), between(0, 36), anySlip, (conDamage, wounds, [wrong, right]) => {
        const max = conDamage ? 14 : 24
        const game = start.copy().edit('Ilsa', { conDamage, hp: max - wounds, player: 'Jo' })
        const { status } = game.who('Ilsa')
        for (const sheet of [wrong, right]) {
          game.try({ type: 'editCharacter', who: game.character('Ilsa').id, sheet })
          expect(game.who('Ilsa').status).toBe(status)
        }
        expect(game.who('Ilsa').hp).toEqual({ current: max - wounds, max })
      }),
      { seed: 3, numRuns: 80 },
    )
  })

  test('what was cut off is forgotten once they are wounded', () => {
    const game = start.copy().do('Ilsa set hp 10', 'Ilsa set max hp 10', 'Ilsa damage 3', 'Ilsa heal 3')
    expect(game.do('Ilsa set max hp 12').who('Ilsa').hp).toEqual({ current: 12, max: 12 })
  })

  test('Con damage typed on the sheet still costs them', () => {
    expect(start.copy().do('Ilsa damage 4', 'Ilsa set con damage 3').who('Ilsa').hp).toEqual({
      current: 10,
      max: 14,
    })
  })

  test('a first maximum counts the damage taken, and is objected to if that would fell them', () => {
    const game = new Game().import(sample('fudge-party.csv')).do('Maud damage 30')
    expect(game.refusal('Maud set max hp 10')).toBe(
      'Maud has taken 30 damage, and would be below 0. Give HP first.',
    )
    expect(game.copy().do('Maud set hp 10').who('Maud').hp).toEqual({ current: 10, max: 10 })
    expect(game.do('Maud set max hp 40').who('Maud').hp).toEqual({ current: 10, max: 40 })
  })

  test('a Con that would kill is objected to', () => {
    const game = start.copy().do('Ilsa set con damage 3')
    expect(game.refusal('Ilsa set con 1')).toBe('Con 1 would kill Ilsa, who has 3 Con damage.')
    expect(game.do('Ilsa set con 1 anyway').who('Ilsa').status).toBe('dead')
  })
})

describe('Endurance', () => {
  const mages = () => new Game().import(sample('fudge-party.csv'))

  test('an edit and its reversal leave it as it was', async () => {
    await fc.assert(
      fc.property(between(-3, 3), between(-4, 6), (endurance, slip) => {
        const game = mages().edit('Maud', { endurance, player: 'Jo' })
        game.try(`Maud set max endurance ${slip}`)
        expect(game.who('Maud').fudge.endurance).toBe(endurance === 3 ? slip : Math.min(endurance, slip))
        game.try('Maud set max endurance 3')
        expect(game.who('Maud').fudge.endurance).toBe(endurance)
      }),
      { seed: 4, numRuns: 60 },
    )
  })

  test('what was cut off is forgotten once the mage tires', () => {
    const game = mages().do(
      'Maud set max endurance 1',
      'Maud cast Fireball roll 0 save 4',
      'Maud resting',
      '+1h',
    )
    expect(game.do('Maud set max endurance 3').who('Maud').fudge.endurance).toBe(3)
  })

  test('a part period of rest outlasts a slip', () => {
    const game = mages().do(
      'Maud resting',
      '+10m',
      'Maud set max endurance 1',
      'Maud set max endurance 3',
      '+5m',
    )
    expect(game.who('Maud').fudge.endurance).toBe(2)
  })
})

test('a pool that fills up to a mistyped maximum gains nothing by the correction', () => {
  // Wis 1 leaves −10 + 25 dice + 22 domain.
  const game = sampleGame().do('Tovan mana 30', 'Tovan set wis 1', '+2h', 'Tovan set wis 16')
  expect(game.who('Tovan').mana).toEqual({ current: 37, max: 53 })
})

test('a maximum that was only assumed rises to the figure that is typed', () => {
  const game = new Game().import('Name,Class\nPip,Wizard 3').do('Pip set hp 18')
  expect(game.who('Pip').hp).toEqual({ current: 18, max: 18 })
  expect(game.refusal('Pip set hp 19')).toContain('above the maximum of 18')
})
