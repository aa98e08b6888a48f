import type { Id } from '../../base/fields'
import { sameName } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import { columnOf, headerOf } from '../../engine/sheets/columns'
import { changeWords, clause, lengthWords, namesOf, type Wordings, type Words } from '../../kernel/wording'
import { modifierWords } from '../../world/creatures/modifiers'
import { timedAlarms, timedEffects, type Timed } from '../../world/effects/naming'
import { FOE_HEADERS, foeFigures } from '../../world/fights/foe-commands'

/** With its number, if it has namesakes. */
function timedName(all: readonly Timed[], id: Id): Words {
  const name = all.find((one) => one.id === id)?.name ?? ''
  const namesakes = all.filter((one) => sameName(one.name, name))
  return [name, namesakes.length > 1 && `#${namesakes.findIndex((one) => one.id === id) + 1}`]
}

const setting = (campaign: Campaign, who: Id | Id[], header: Words, value: Words): Words => [
  namesOf(campaign, who),
  'set',
  header,
  value,
]

export const creatureWordings: Wordings = {
  damage: ({ who, amount, half, of, reduced }, campaign) => [
    [namesOf(campaign, who), 'damage', amount],
    [half && 'half', of, reduced && 'less dr'],
  ],
  weaken: ({ who, amount, ability, drain }, campaign) => [
    namesOf(campaign, who),
    drain ? 'drain' : 'damage',
    amount,
    ability,
  ],
  drainLevels: ({ who, amount }, campaign) => [
    namesOf(campaign, who),
    'drain',
    amount,
    amount === 1 ? 'level' : 'levels',
  ],
  heal: ({ who, amount }, campaign) => [namesOf(campaign, who), 'heal', amount],
  giveTemporary: ({ who, amount }, campaign) => [namesOf(campaign, who), 'temp', amount],
  restore: ({ who }, campaign) => [namesOf(campaign, who), 'restore'],
  slay: ({ who }, campaign) => [namesOf(campaign, who), 'dies'],
  stabilise: ({ who }, campaign) => [namesOf(campaign, who), 'stable'],
  bedRest: ({ who, care }, campaign) => [namesOf(campaign, who), 'bedrest', care && 'care'],
  getUp: ({ who }, campaign) => [namesOf(campaign, who), 'up'],

  impose: ({ who, condition, seconds, hidden }, campaign) => [
    namesOf(campaign, who),
    condition,
    lengthWords(seconds),
    hidden && 'hidden',
  ],
  lift: ({ who, condition }, campaign) => [namesOf(campaign, who), 'not', condition],
  addEffect: ({ name, seconds, on, modifiers, conditions, hidden }, campaign) => [
    ['effect', name, lengthWords(seconds), clause('on', namesOf(campaign, on))],
    [modifiers?.map(modifierWords), conditions, hidden !== undefined && (hidden ? 'hidden' : 'shown')],
  ],
  addAlarm: ({ name, seconds, stops }) => ['alarm', name, 'in', lengthWords(seconds), stops && 'stop'],
  pauseEffect: ({ effect, paused }, campaign) => [
    paused ? 'pause' : 'unpause',
    timedName(timedEffects(campaign), effect),
  ],
  dismiss: ({ what, from }, campaign) => [
    ['dismiss', timedName([...timedEffects(campaign), ...timedAlarms(campaign)], what)],
    clause('on', from),
  ],

  editCharacter({ who, sheet }, campaign) {
    const column = columnOf(Object.keys(sheet)[0] ?? '')
    return column && setting(campaign, who, column.header, column.make(sheet))
  },
  changeFigure: ({ who, field, by }, campaign) =>
    setting(campaign, who, headerOf(field), changeWords(by, true)),
  forgetFigure: ({ who, field }, campaign) => setting(campaign, who, headerOf(field), '-'),
  rollFoeHp: ({ who, dice }, campaign) => [namesOf(campaign, who), 'hp', dice],
  editFoe({ who, figures = {}, unknown = [] }, campaign) {
    const field = unknown[0] ?? foeFigures.keyof().options.find((one) => figures[one] !== undefined)
    return field && setting(campaign, who, FOE_HEADERS[field], figures[field] ?? '-')
  },
}
