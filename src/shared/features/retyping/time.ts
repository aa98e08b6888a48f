import { makeTime } from '../../base/time-of-day'
import type { Campaign } from '../../engine/campaign'
import type { CommandOf } from '../../engine/commands'
import { systemOf } from '../../engine/systems'
import {
  clause,
  clockLength,
  lengthWords,
  listed,
  namesOf,
  type Wordings,
  type Words,
} from '../../kernel/wording'
import type { Check } from '../../world/clock/checks'

function checkWords({ encounters: prepared }: Campaign, check: Check | null | undefined): Words {
  if (!check) return check === null && 'check none'
  const { chance, outOf, every, encounters } = check
  return [
    ['check', outOf === 100 ? `${chance}%` : `${chance} in ${outOf}`, 'every', clockLength(every)],
    clause('for', listed(encounters?.map((id) => prepared[id]?.name))),
  ]
}

const interruptions = (
  campaign: Campaign,
  { until, after, check }: Omit<CommandOf<'resume'>, 'type'>,
): Words => [
  until !== undefined && ['until', makeTime(until)],
  clause('after', lengthWords(after)),
  checkWords(campaign, check),
]

export const timeWordings: Wordings = {
  advance: ({ seconds, check }, campaign) => [`+${clockLength(seconds)}`, checkWords(campaign, check)],
  advanceRounds: ({ rounds }) => `+${rounds}r`,
  advanceTo: ({ time, check }, campaign) => ['to', makeTime(time), checkWords(campaign, check)],
  advanceUntil: ({ at, check }, campaign) => [
    `+${clockLength(at - campaign.clock)}`,
    checkWords(campaign, check),
  ],
  advanceUntilFull: ({ check }, campaign) => ['to full', checkWords(campaign, check)],
  rest: (rest, campaign) => [
    [namesOf(campaign, rest.who), 'rest', lengthWords(rest.seconds)],
    clause('watch', namesOf(campaign, rest.watch)),
    interruptions(campaign, rest),
  ],
  pass: (pass, campaign) => [
    ['pass', lengthWords(pass.seconds), pass.pace === 'heavy' && 'heavy', pass.travel && 'travel'],
    pass.study === false && 'nostudy',
    clause('watch', namesOf(campaign, pass.watch)),
    interruptions(campaign, pass),
  ],
  resume: (resume, campaign) => ['resume', interruptions(campaign, resume)],
  abandon: () => 'abandon',
  chooseActivity({ who, activity }, campaign) {
    const first = campaign.characters[who[0] ?? '']
    return [namesOf(campaign, who), first && systemOf(first).activityNames[activity].toLowerCase()]
  },
  stopTask: ({ who }, campaign) => [namesOf(campaign, who), 'stop'],
  moveQueued: ({ who, from, to }, campaign) => [namesOf(campaign, who), 'requeue', from, 'to', to],
  unqueue: ({ who, position }, campaign) => [namesOf(campaign, who), 'unqueue', position ?? 'all'],
  goAway: ({ who }, campaign) => [namesOf(campaign, who), 'away'],
  comeBack: ({ who }, campaign) => [namesOf(campaign, who), 'back'],
  note: ({ text }) => ['note', text],
  beginPlay: () => 'begin',
}
