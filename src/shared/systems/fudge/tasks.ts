import { z } from 'zod'
import { makeDuration } from '../../base/duration'
import { total } from '../../base/explained'
import { name } from '../../base/fields'
import { sameName } from '../../base/names'
import { isRefusal, objection, refuse, type Refusal } from '../../base/refusal'
import { DAY, HOUR, WEEK } from '../../base/units'
import { count } from '../../base/words'
import type { Campaign, Queued, Task } from '../../engine/campaign'
import type { Fields } from '../../kernel/command'
import { person } from '../../kernel/event'
import type { Halt, Question } from '../../kernel/question'
import { tell, upheld, type Table } from '../../kernel/table'
import type { Cost } from '../../world/activity/model'
import { enqueue, mustWait, OTHER_MAGIC, tasksOf, thenField } from '../../world/activity/queue'
import { alreadyBusy, startTask } from '../../world/activity/tasks'
import { unknownSpell } from '../../world/casting/casting'
import { cannotAct } from '../../world/creatures/body'
import { lastingScore } from '../../world/creatures/scores'
import { findSpell } from '../../world/spells/catalogue'
import { artLimit, artName, FORGE, otherArts, withForge } from './arts'
import { resolve } from './casting'
import { mageCommand } from './command'
import { art } from './house-rules'
import type { Mage } from './model'
import { bookOf, markStudied, scribed, type Scribed } from './study'

export const PRICE_A_LEVEL = 100
export const ATTUNING = { components: 1000, seconds: 10 * WEEK }

export function newSpell(
  campaign: Campaign,
  mage: Mage,
  typed: string,
): { spell: string; level: number } | Refusal {
  const spell = findSpell(campaign, typed)
  if (!spell) return unknownSpell(campaign, typed, [])
  if (scribed(campaign, mage, spell.name))
    return refuse('known', `${spell.name} is already in ${mage.name}’s book.`)
  const level = spell.levels.wizard
  return level === undefined
    ? refuse('offList', `${spell.name} has no wizard level. Give it one under Spells.`)
    : { spell: spell.name, level }
}

export function writeIn(table: Table, mage: Mage, spell: string, price: number | null): void {
  markStudied(table.campaign, mage, spell)
  tell(table, { type: 'scribed', who: person(mage), spell, price })
}

/** What has lapsed or soon will; if nothing has, the whole book. Level 0 needs no study. */
function dueForStudy(campaign: Campaign, mage: Mage): Scribed[] {
  const book = bookOf(campaign, mage).filter(({ until }) => until !== null)
  const due = book.filter(({ study }) => study !== 'fresh')
  return due.length > 0 ? due : book
}

const studySeconds = (spells: Scribed[]): number => HOUR * total(spells.map(({ level = 0 }) => level))

/** What “study all” would take up, in words for a button. A study that waits chooses its spells when it starts. */
export function studyOffer(campaign: Campaign, mage: Mage): string | undefined {
  if (mustWait(campaign, mage)) return 'Then study what is due, or else the whole book'
  const spells = dueForStudy(campaign, mage)
  if (spells.length === 0) return undefined
  const what = spells.some(({ study }) => study === 'fresh') ? 'the whole book' : 'what is due'
  return `Study ${what}: ${makeDuration(studySeconds(spells))}`
}

/** Why an art would be of less use to this mage than the GM may think. */
function artDrawback({ name: who, magic }: Mage, called: string): string | undefined {
  if (magic.aspects.includes('spontaneous')) return undefined
  return magic.aspects.includes('book')
    ? `${who} lacks the spontaneous aspect, so the ${called} will serve only for rituals`
    : `${who} has neither aspect, so the ${called} will serve for nothing, not even rituals`
}

const askToAttune = (drawback: string): Question => ({
  kind: 'question',
  code: 'idleArt',
  title: 'Without the spontaneous aspect',
  message: `${drawback}. Attuning takes ten weeks and ${ATTUNING.components}d of components.`,
  choices: [{ label: 'Attune', answer: { confirmed: true } }],
})

const notFree = (mage: Mage, deed: string): Refusal | undefined => cannotAct(mage) ?? alreadyBusy(mage, deed)

const scribeFields = { spell: name, ...thenField }

function scribe(table: Table, mage: Mage, asked: Fields<typeof scribeFields>): Refusal | undefined {
  const found = newSpell(table.campaign, mage, asked.spell)
  if (isRefusal(found)) return found
  const { spell, level } = found
  if (tasksOf(mage).some(({ work }) => work.kind === 'scribe' && sameName(work.spell, spell)))
    return refuse('queued', `${mage.name} is already set to scribe ${spell}.`)
  const task = { label: `scribing ${spell}`, work: { kind: 'scribe', spell } } as const
  if (asked.then && mustWait(table.campaign, mage)) return enqueue(table, mage, [task])
  const halt = upheld(table, [notFree(mage, `scribe ${spell}`)])
  if (halt) return halt
  if (level === 0) writeIn(table, mage, spell, null)
  else
    startTask(table, mage, { ...task, seconds: level * DAY, pace: 'days' }, `costs ${level * PRICE_A_LEVEL}d`)
  return undefined
}

const studyFields = { spell: name.optional(), ...thenField }

/** One spell, or without one, all that is due when the study starts. */
function study(table: Table, mage: Mage, { spell, then }: Fields<typeof studyFields>): Refusal | undefined {
  const { campaign } = table
  const entry =
    spell === undefined ? undefined : scribed(campaign, mage, findSpell(campaign, spell)?.name ?? spell)
  if (spell !== undefined && !entry) return refuse('notKnown', `${spell} is not in ${mage.name}’s book.`)
  const due = entry ? [entry] : dueForStudy(campaign, mage)
  const seconds = studySeconds(due)
  const waits = then === true && mustWait(campaign, mage)
  // The book may have grown by the time that a queued study of it starts.
  if (seconds === 0 && (entry || !waits))
    return refuse('noStudy', 'There is nothing to study: level-0 spells never lapse.')
  if (waits)
    return enqueue(table, mage, [
      {
        label: `studying ${entry?.name ?? 'what is due'}`,
        work: { kind: 'study', spells: entry ? [entry.name] : [] },
      },
    ])
  const halt = upheld(table, [notFree(mage, `study ${entry?.name ?? 'all'}`)])
  if (halt) return halt
  startTask(table, mage, {
    label: `studying ${entry?.name ?? count(due.length, 'spell')}`,
    seconds,
    pace: 'hours',
    work: { kind: 'study', spells: due.map((one) => one.name) },
  })
  return undefined
}

const attuneFields = { art, confirmed: z.boolean().optional(), ...thenField }

function attune(table: Table, mage: Mage, asked: Fields<typeof attuneFields>): Halt | undefined {
  const { magic } = mage
  const called = artName(table.campaign.rules.fudge, asked.art)
  const limit = `${mage.name} can hold the ${artName(table.campaign.rules.fudge, FORGE)} and ${count(artLimit(mage), 'other art')}, at Intelligence ${lastingScore(mage, 'int')}.`
  const short = `${mage.name} has ${magic.components}d of components, and attuning takes ${ATTUNING.components}d.`
  const waits = asked.then === true && mustWait(table.campaign, mage)
  const halt = upheld(table, [
    magic.arts.includes(asked.art) && refuse('attuned', `${mage.name} is already attuned to the ${called}.`),
    tasksOf(mage).some(({ work }) => work.kind === 'attune' && work.art === asked.art) &&
      refuse('queued', `${mage.name} is already set to attune to the ${called}.`),
    !waits && notFree(mage, `attune ${called}`),
    asked.art !== FORGE && otherArts(mage) >= artLimit(mage) && objection('artLimit', limit),
    magic.components < ATTUNING.components && objection('tooFewComponents', short),
  ])
  if (halt) return halt
  const drawback = artDrawback(mage, called)
  if (drawback && !asked.confirmed) return askToAttune(drawback)
  const task = { label: `attuning to the ${called}`, work: { kind: 'attune', art: asked.art } } as const
  if (waits) return enqueue(table, mage, [task])
  magic.components = Math.max(0, magic.components - ATTUNING.components)
  startTask(
    table,
    mage,
    { ...task, seconds: ATTUNING.seconds, pace: 'days' },
    [`${ATTUNING.components}d of components`, drawback].filter(Boolean).join(' · '),
  )
  return undefined
}

export const taskCommands = {
  scribe: mageCommand(scribeFields, scribe),
  study: mageCommand(studyFields, study),
  attune: mageCommand(attuneFields, attune),
}

export function startQueued(table: Table, mage: Mage, work: Queued['work']): Halt | undefined {
  if (work.kind === 'scribe') return scribe(table, mage, work)
  if (work.kind === 'study') return study(table, mage, { spell: work.spells[0] })
  return work.kind === 'attune' ? attune(table, mage, { art: work.art, confirmed: true }) : OTHER_MAGIC
}

/** Components go as attuning starts. Scribing is owed for once the spell is in the book, as the handout has it. */
export function taskCost(campaign: Campaign, task: Task | Queued): Cost {
  const { work } = task
  if (work.kind === 'attune') return 'done' in task ? {} : { d: ATTUNING.components }
  const level = work.kind === 'scribe' && findSpell(campaign, work.spell)?.levels.wizard
  return level ? { d: level * PRICE_A_LEVEL } : {}
}

export function finishTask(table: Table, mage: Mage, { work }: Task): void {
  const { campaign } = table
  if (work.kind === 'ritual') resolve(table, mage, work.attempt)
  if (work.kind === 'scribe') writeIn(table, mage, work.spell, null)
  if (work.kind === 'study') {
    const spells = work.spells.filter((spell) => scribed(campaign, mage, spell))
    for (const spell of spells) markStudied(campaign, mage, spell)
    tell(table, { type: 'studied', who: person(mage), spells })
  }
  if (work.kind === 'attune') {
    mage.magic.arts = withForge([...mage.magic.arts, work.art])
    tell(table, { type: 'attuned', who: person(mage), art: artName(campaign.rules.fudge, work.art) })
  }
}
