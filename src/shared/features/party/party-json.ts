import { merged } from '../../base/objects'
import type { Campaign, Character } from '../../engine/campaign'
import {
  carryCharacter,
  carryEffect,
  carryItem,
  renumbering,
  type PartySetting,
} from '../../engine/sheets/transfer'
import { SYSTEMS } from '../../engine/systems'
import { LATEST_FORMAT } from '../../engine/upgrades/formats'
import type { Transfer } from '../../kernel/system'
import { activityOf } from '../../world/activity/activity'
import { stamp } from '../../world/clock/dates'
import { conditionWords, statusOf } from '../../world/creatures/body'
import { sideOf } from '../../world/creatures/model'
import { creaturesOf, personOf } from '../../world/creatures/people'
import { everyone } from '../../world/creatures/roster'
import { withoutFoes } from '../../world/effects/bearers'
import { effectsOn } from '../../world/effects/effects'
import { secondsLeft } from '../../world/effects/model'
import { conDamageOf, hpFigures } from '../../world/health/weakening'
import { isRunning } from '../../world/initiative/model'
import { lineUp } from '../../world/initiative/order'
import { chargedOf } from '../../world/items/charged'
import { wornBy } from '../../world/items/gear'
import { itemsOf } from '../../world/items/items'
import { readSheet } from '../../world/sheets/read-sheet'
import { PARTY_FORMAT, PARTY_VERSION, type CharacterInFile, type PartyFile } from './party-file'
import { statsJson } from './stats-json'

/** A character as a script would want them. */
export function characterJson(campaign: Campaign, character: Character): CharacterInFile {
  const { id } = character
  const sheet = readSheet(campaign, SYSTEMS, character)
  return {
    name: character.name,
    activity: activityOf(campaign, character).activity,
    status: statusOf(character),
    hp: hpFigures(character),
    conDamage: conDamageOf(character),
    tempHp: sheet.tempHp,
    nonlethal: sheet.nonlethal,
    negativeLevels: sheet.negativeLevels,
    stats: statsJson(campaign, character),
    conditions: conditionWords(character),
    away: character.away === true,
    worn: wornBy(campaign, id).map(({ name }) => ({ name })),
    charges: chargedOf(campaign, id).map(({ name, left }) => ({ name, left })),
    ...merged(
      Object.values(SYSTEMS).map(({ sheets }) => sheets.toFigures?.(campaign, character, sheet) ?? {}),
    ),
    effects: effectsOn(campaign, id).map((effect) => ({
      name: effect.name,
      secondsLeft: effect.endsAt === null ? null : secondsLeft(effect, campaign.clock),
    })),
    sheet,
  }
}

function encounterJson(campaign: Campaign): PartyFile['encounter'] {
  const { fight } = campaign
  if (!isRunning(fight)) return null
  return {
    round: fight.round,
    active: personOf(campaign, fight.active ?? '')?.name ?? null,
    order: creaturesOf(campaign, lineUp(fight)).map((one) => ({
      name: one.name,
      initiative: fight.places[one.id]?.count ?? null,
      side: sideOf(one),
      hp: hpFigures(one),
      stats: statsJson(campaign, one),
      conditions: conditionWords(one),
    })),
  }
}

function settingJson(campaign: Campaign, to: Transfer): PartySetting {
  const { clock, system, rules, spells, monsters, calendar } = campaign
  const foes = Object.keys(campaign.foes)
  const effects = Object.values(campaign.effects).map((effect) =>
    carryEffect(withoutFoes(campaign, effect, foes), to),
  )
  return {
    format: LATEST_FORMAT,
    clock,
    system,
    rules,
    spells,
    monsters,
    calendar,
    stash: itemsOf(campaign, null).map((item) => carryItem(item, null, to)),
    effects,
  }
}

export function partyJson(campaign: Campaign): string {
  const { clock } = campaign
  // Numbered afresh, so that the same party is the same file whatever its history.
  let last = 0
  const to: Transfer = { id: renumbering((kind) => `${kind}${++last}`), time: (at) => at }
  const party: PartyFile = {
    format: PARTY_FORMAT,
    version: PARTY_VERSION,
    clock: { seconds: clock, date: stamp(campaign.calendar, clock) },
    encounter: encounterJson(campaign),
    characters: everyone(campaign).map((one) => ({
      ...characterJson(campaign, one),
      exact: {
        format: LATEST_FORMAT,
        clock,
        character: carryCharacter(one, to),
        items: itemsOf(campaign, one.id).map((item) => carryItem(item, to.id(one.id), to)),
      },
    })),
    setting: settingJson(campaign, to),
  }
  return `${JSON.stringify(party, null, 2)}\n`
}
