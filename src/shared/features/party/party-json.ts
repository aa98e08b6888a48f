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
import { hitPointsOf, statusOf } from '../../world/creatures/body'
import { peopleOf, personOf } from '../../world/creatures/people'
import { everyone } from '../../world/creatures/roster'
import { withoutFoes } from '../../world/effects/bearers'
import { effectsOn } from '../../world/effects/effects'
import { secondsLeft } from '../../world/effects/model'
import { isRunning } from '../../world/initiative/model'
import { lineUp } from '../../world/initiative/order'
import { itemsOf } from '../../world/items/items'
import { readSheet } from '../../world/sheets/write-sheet'
import { PARTY_FORMAT, PARTY_VERSION, type CharacterInFile, type PartyFile } from './party-file'

/** A character as a script would want them. */
export function characterJson(campaign: Campaign, character: Character): CharacterInFile {
  const { id } = character
  const hp = hitPointsOf(character)
  const sheet = readSheet(campaign, SYSTEMS, character)
  return {
    name: character.name,
    activity: activityOf(campaign, character).activity,
    status: statusOf(character),
    hp: hp && { current: hp.current, max: hp.max.value },
    conDamage: character.conDamage,
    ...merged(
      Object.values(SYSTEMS).map(({ sheets }) => sheets.toFigures?.(campaign, character, sheet) ?? {}),
    ),
    effects: effectsOn(campaign, id).map((effect) => ({
      name: effect.name,
      secondsLeft: secondsLeft(effect, campaign.clock),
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
    order: peopleOf(campaign, lineUp(fight)).map(({ id, name }) => ({
      name,
      initiative: fight.places[id]?.count ?? null,
    })),
  }
}

function settingJson(campaign: Campaign, to: Transfer): PartySetting {
  const { clock, system, rules, spells, calendar } = campaign
  const foes = campaign.fight.order.filter((who) => !(who in campaign.characters))
  const effects = Object.values(campaign.effects).map((effect) =>
    carryEffect(withoutFoes(campaign, effect, foes), to),
  )
  return {
    format: LATEST_FORMAT,
    clock,
    system,
    rules,
    spells,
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
