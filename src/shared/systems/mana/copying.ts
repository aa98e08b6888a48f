import { sumOf } from '../../base/explained'
import { name } from '../../base/fields'
import { distinctNames, sameName } from '../../base/names'
import { isRefusal, objection, refuse, type Refusal } from '../../base/refusal'
import { faceOf, keptDie, realDieFields, rollAndTotal } from '../../base/typed-dice'
import { DAY } from '../../base/units'
import { count } from '../../base/words'
import type { Fields } from '../../kernel/command'
import { person } from '../../kernel/event'
import { diceFor, tell, upheld, type Table } from '../../kernel/table'
import { enqueue, mustWait, tasksOf, thenField } from '../../world/activity/queue'
import { alreadyBusy, startTask } from '../../world/activity/tasks'
import { cannotAct } from '../../world/creatures/body'
import { modifierOf, modifierParts } from '../../world/creatures/stats'
import { lowestLevel } from '../../world/spells/catalogue'
import { ranksIn, type Calling } from './classes'
import { manaCommand } from './command'
import type { ManaCharacter, ManaWork } from './model'
import { bookCalling } from './picks'
import { newSpellFor, offList } from './spellbook'

const GP_A_PAGE = 100

export function copyingTerms(level: number): { dc: number; days: number; pages: number; gp: number } {
  const pages = Math.max(1, 2 * level)
  return { dc: 15 + level, days: 1 + level, pages, gp: pages * GP_A_PAGE }
}

export const copyingBonus = (wizard: ManaCharacter, { skill, skillAbility }: Calling): number =>
  modifierOf(wizard, skillAbility) + ranksIn(wizard, skill) + sumOf(modifierParts(wizard, 'skills')).value

const meansToCopy = (wizard: ManaCharacter, spell: string): boolean =>
  tasksOf(wizard).some(({ work }) => 'spell' in work && sameName(work.spell, spell))

const copyFields = { spell: name, ...realDieFields, ...thenField }

export function copy(
  table: Table,
  wizard: ManaCharacter,
  asked: Fields<typeof copyFields>,
): Refusal | undefined {
  const calling = bookCalling(table.campaign, wizard)
  if (!calling) return refuse('noBook', `${wizard.name} keeps no spellbook.`)
  const spell = newSpellFor(table.campaign, wizard, asked.spell)
  if (isRefusal(spell)) return spell
  const ranks = ranksIn(wizard, calling.skill)
  const failed = wizard.magic.failedCopies.some(
    (failure) => failure.spell === spell.name && failure.ranks >= ranks,
  )
  const waits = asked.then === true && mustWait(table.campaign, wizard)
  const halt = upheld(table, [
    rollAndTotal(asked),
    meansToCopy(wizard, spell.name) &&
      refuse('queued', `${wizard.name} is already set to copy ${spell.name}.`),
    !waits && (cannotAct(wizard) ?? alreadyBusy(wizard, `copy ${spell.name}`)),
    spell.levels[calling.list] === undefined && offList(calling, spell),
    failed &&
      objection(
        'noRetry',
        `${wizard.name} cannot try ${spell.name} again before gaining a rank in ${calling.skill}.`,
      ),
  ])
  if (halt) return halt

  const level = spell.levels[calling.list] ?? lowestLevel(spell) ?? 0
  const dice = diceFor(table, 'copying', wizard.id)
  if (waits) {
    const work = { kind: 'copy', spell: spell.name, level, ...keptDie(asked, dice) } as const
    return enqueue(table, wizard, [{ label: `copying ${spell.name}`, work }])
  }
  const { dc, days, pages, gp } = copyingTerms(level)
  const bonus = copyingBonus(wizard, calling)
  // An advance rolls no dice, so the check is thrown now and revealed tomorrow.
  const roll = faceOf(asked, bonus) ?? dice(20)
  startTask(
    table,
    wizard,
    {
      label: `deciphering ${spell.name}`,
      seconds: DAY,
      pace: 'days',
      work: { kind: 'decipher', spell: spell.name, level, roll, bonus, ranks },
    },
    `then ${calling.skill} DC ${dc}, and ${count(days, 'day')} to write ${count(pages, 'page')} for ${gp} gp`,
  )
  return undefined
}

export const copySpell = manaCommand(copyFields, copy)

export function finishDeciphering(
  table: Table,
  wizard: ManaCharacter,
  work: ManaWork & { kind: 'decipher' },
): void {
  const { spell, level, roll, bonus, ranks } = work
  const { dc, days } = copyingTerms(level)
  const passed = roll + bonus >= dc
  tell(table, { type: 'deciphered', who: person(wizard), spell, roll, bonus, dc, passed })
  const { magic } = wizard
  magic.failedCopies = [
    ...magic.failedCopies.filter((old) => old.spell !== spell),
    ...(passed ? [] : [{ spell, ranks }]),
  ]
  if (passed)
    wizard.task = {
      label: `copying ${spell}`,
      seconds: days * DAY,
      done: 0,
      pace: 'days',
      work: { kind: 'write', spell, level },
    }
}

export function finishWriting(
  table: Table,
  wizard: ManaCharacter,
  { spell, level }: ManaWork & { kind: 'write' },
): void {
  const { pages, gp } = copyingTerms(level)
  wizard.magic.spells = distinctNames([...wizard.magic.spells, spell])
  tell(table, { type: 'copied', who: person(wizard), spell, pages, gp })
}
