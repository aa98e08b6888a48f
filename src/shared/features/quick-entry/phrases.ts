import type { Campaign, Character } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { PLAYABLE, playsD20, systemOf, SYSTEMS, systemsInPlay } from '../../engine/systems'
import type { Line } from '../../kernel/line'
import type { TablePhrase, Usage, WhoPhrase } from '../../kernel/phrase'
import type { MagicSystem } from '../../kernel/system'
import { attackPhrases } from '../../world/attacks/phrases'
import { readFoeCast, usePhrase } from '../../world/casting/reading'
import { onePerson } from '../../world/creatures/reading'
import { activityPhrase, apartPhrases, stopPhrase, timePhrases } from '../../world/days/phrases'
import { conditionPhrases, effectPhrases } from '../../world/effects/phrases'
import { combatantPhrases, fightPhrases } from '../../world/fights/phrases'
import { healthPhrases } from '../../world/health/phrases'
import { carryDeal, CHARGED_DEALS, dealPhrase, gearPhrases, ITEM_DEALS } from '../../world/items/phrases'
import { rollPhrase, savePhrase, strugglePhrase } from '../../world/rolls/phrases'
import { PAST_USAGE } from './past'
import { queuePhrases, withThen } from './queue'
import { rulePhrase } from './rule'
import { setPhrase } from './set'

/** Something of each playable system's, marked as that system's. */
const ofEachSystem = <T extends Usage>(own: (system: MagicSystem) => T[] | undefined): T[] =>
  PLAYABLE.flatMap((system) => (own(SYSTEMS[system]) ?? []).map((one) => ({ ...one, system })))

const COMMON_DEALS = [carryDeal, ...CHARGED_DEALS, ...ITEM_DEALS]

const stashPhrase: TablePhrase = {
  usage: 'stash carry | give | drop …',
  help: 'Any phrase about an item, for the party’s stash',
  verbs: ['stash'],
  read(line) {
    const deals = [
      ...COMMON_DEALS,
      ...systemsInPlay(line.campaign).flatMap((system) => SYSTEMS[system].deals ?? []),
    ]
    const verb = line.expect(...deals.map((deal) => deal.verb))
    return deals.find((deal) => deal.verb === verb)?.read(line, null)
  },
}

export const TABLE_PHRASES: readonly TablePhrase[] = [
  ...timePhrases,
  ...fightPhrases,
  ...effectPhrases,
  stashPhrase,
  ...ofEachSystem(({ tablePhrases }) => tablePhrases),
  rollPhrase,
  rulePhrase,
  {
    usage: 'note TEXT',
    help: 'Write in the log',
    verbs: ['note'],
    read: (line) => ({ type: 'note', text: line.name('the note') }),
  },
  {
    usage: 'begin',
    help: 'Mark the start of play, for the recap',
    verbs: ['begin'],
    read: () => ({ type: 'beginPlay' }),
  },
  { usage: 'undo', help: 'Take back the last act', verbs: ['undo'], read: () => ({ type: 'undo' }) },
  {
    usage: 'redo',
    help: 'Do it again, with the same rolls',
    verbs: ['redo'],
    read: () => ({ type: 'redo' }),
  },
]

export function readCastOf(line: Line, caster: Character): Command | undefined {
  const { casting } = systemOf(caster)
  if (!casting) line.fail(`${caster.name} has no magic.`)
  return casting?.read(line, caster)
}

export const WHO_PHRASES: readonly WhoPhrase[] = [
  {
    usage: 'WHO cast SPELL | level N [on WHO] [roll N | total N] [save N] [bonus N] [hidden | shown]',
    help: 'Cast; dice that you leave out are rolled',
    verbs: ['cast', 'casts'],
    read(line, who) {
      const id = onePerson(line, who)
      const caster = line.campaign.characters[id]
      return caster ? readCastOf(line, caster) : readFoeCast(line, id)
    },
  },
  ...ofEachSystem((system) => [activityPhrase(system)]),
  stopPhrase,
  ...apartPhrases,
  setPhrase,
  ...healthPhrases,
  savePhrase,
  strugglePhrase,
  ...attackPhrases,
  ...conditionPhrases,
  ...gearPhrases,
  usePhrase,
  ...COMMON_DEALS.map(dealPhrase),
  ...ofEachSystem(({ deals }) => deals?.map(dealPhrase)),
  ...combatantPhrases,
  ...ofEachSystem(({ whoPhrases }) => whoPhrases?.map(withThen)),
  ...queuePhrases,
]

/** Every phrase, and what each system adds to those that all share. */
const USAGE: readonly Usage[] = [
  ...WHO_PHRASES.slice(0, 1),
  {
    usage:
      'WHO cast … [for N] [saved WHO | none] [resisted WHO | none] [hit | missed [WHO]] [as CHOICE | CREATURE [x3]]',
    help: 'Its result; what you leave out is rolled',
  },
  {
    usage: 'WHO cast … marking WHO saved | failed | resisted | overcome | spared, …',
    help: 'Your word on some targets; the others roll',
    d20: true,
  },
  { usage: 'FOE cast SPELL [on WHO] [cl N] [dc N] …', help: 'A foe’s spell, with no cost and no check' },
  ...ofEachSystem(({ casting }) => casting && [casting.usage]),
  ...WHO_PHRASES.slice(1),
  ...TABLE_PHRASES,
  ...PAST_USAGE,
]

/** Those that mean something at this table. The others still work if they are typed. */
export function usageAt(campaign: Campaign): Usage[] {
  const systems = systemsInPlay(campaign)
  const hasD20 = playsD20(campaign)
  return USAGE.filter(({ system, d20 }) => (!system || systems.includes(system)) && (!d20 || hasD20))
}

export const PHRASE_HELP = USAGE.map(({ usage, help }) => `  ${usage}\n      ${help}`).join('\n')
