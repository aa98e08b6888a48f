import { z } from 'zod'
import { total } from '../../base/explained'
import { clamp, listOf, name, whole } from '../../base/fields'
import { isRefusal, objection, refuse, type Refusal } from '../../base/refusal'
import { DAY, HOUR, WEEK } from '../../base/units'
import { count } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { command } from '../../kernel/command'
import { person } from '../../kernel/event'
import type { Question } from '../../kernel/question'
import { tell, upheld, type Table } from '../../kernel/table'
import { alreadyBusy, startTask, stopTask } from '../../world/activity/tasks'
import { unknownSpell } from '../../world/casting/casting'
import { cannotAct } from '../../world/creatures/body'
import { lastingScore } from '../../world/creatures/scores'
import { findSpell, spellKey } from '../../world/spells/catalogue'
import { artLimit, artName, FORGE, otherArts } from './arts'
import { castFudge, fudgeRequest } from './casting'
import { mageCommand } from './command'
import { art } from './house-rules'
import type { Mage } from './model'
import { bookOf, markStudied, scribed, type Scribed } from './study'

export const PRICE_A_LEVEL = 100
export const ATTUNING = { components: 1000, seconds: 10 * WEEK }

function newSpell(campaign: Campaign, mage: Mage, typed: string): { spell: string; level: number } | Refusal {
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
export function dueForStudy(campaign: Campaign, mage: Mage): Scribed[] {
  const book = bookOf(campaign, mage).filter(({ until }) => until !== null)
  const due = book.filter(({ study }) => study !== 'fresh')
  return due.length > 0 ? due : book
}

export const studySeconds = (spells: Scribed[]): number => HOUR * total(spells.map(({ level = 0 }) => level))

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

const change = { amount: whole('The amount', -1_000_000, 1_000_000), relative: z.boolean().default(false) }

export const fudgeCommands = {
  castFudge: mageCommand(fudgeRequest.shape, castFudge),

  /** A starting spell: bought, and taking no time. */
  buySpell: mageCommand({ spell: name }, (table, mage, asked) => {
    const found = newSpell(table.campaign, mage, asked.spell)
    if (isRefusal(found)) return found
    const work = mage.task?.work
    const scribing = work?.kind === 'scribe' && spellKey(work.spell) === spellKey(found.spell)
    const halt = upheld(table, [
      scribing &&
        objection('scribing', `${mage.name} is already scribing ${found.spell}, and has paid for that.`),
    ])
    if (halt) return halt
    writeIn(table, mage, found.spell, found.level * PRICE_A_LEVEL)
    if (scribing) stopTask(table, mage, 'buying it')
    return undefined
  }),

  scribe: mageCommand({ spell: name }, (table, mage, asked) => {
    const found = newSpell(table.campaign, mage, asked.spell)
    if (isRefusal(found)) return found
    const halt = upheld(table, [cannotAct(mage), alreadyBusy(mage)])
    if (halt) return halt
    const { spell, level } = found
    const task = {
      label: `scribing ${spell}`,
      seconds: level * DAY,
      pace: 'days',
      work: { kind: 'scribe', spell },
    } as const
    if (level === 0) writeIn(table, mage, spell, null)
    else startTask(table, mage, task, `costs ${level * PRICE_A_LEVEL}d`)
    return undefined
  }),

  /** One spell, or without one, all that is due. */
  study: mageCommand({ spell: name.optional() }, (table, mage, { spell }) => {
    const { campaign } = table
    const entry =
      spell === undefined ? undefined : scribed(campaign, mage, findSpell(campaign, spell)?.name ?? spell)
    if (spell !== undefined && !entry) return refuse('notKnown', `${spell} is not in ${mage.name}’s book.`)
    const due = entry ? [entry] : dueForStudy(campaign, mage)
    const seconds = studySeconds(due)
    const needless =
      seconds === 0 && refuse('noStudy', 'There is nothing to study: level-0 spells never lapse.')
    const halt = upheld(table, [needless, cannotAct(mage), alreadyBusy(mage)])
    if (halt) return halt
    const label = `studying ${entry?.name ?? count(due.length, 'spell')}`
    startTask(table, mage, {
      label,
      seconds,
      pace: 'hours',
      work: { kind: 'study', spells: due.map((one) => one.name) },
    })
    return undefined
  }),

  attune: mageCommand({ art, confirmed: z.boolean().optional() }, (table, mage, asked) => {
    const { magic } = mage
    const called = artName(table.campaign.rules.fudge, asked.art)
    const limit = `${mage.name} can hold the ${artName(table.campaign.rules.fudge, FORGE)} and ${count(artLimit(mage), 'other art')}, at Intelligence ${lastingScore(mage, 'int')}.`
    const short = `${mage.name} has ${magic.components}d of components, and attuning takes ${ATTUNING.components}d.`
    const halt = upheld(table, [
      magic.arts.includes(asked.art) &&
        refuse('attuned', `${mage.name} is already attuned to the ${called}.`),
      cannotAct(mage),
      alreadyBusy(mage),
      asked.art !== FORGE && otherArts(mage) >= artLimit(mage) && objection('artLimit', limit),
      magic.components < ATTUNING.components && objection('tooFewComponents', short),
    ])
    if (halt) return halt
    const drawback = artDrawback(mage, called)
    if (drawback && !asked.confirmed) return askToAttune(drawback)
    magic.components = Math.max(0, magic.components - ATTUNING.components)
    const task = {
      label: `attuning to the ${called}`,
      seconds: ATTUNING.seconds,
      pace: 'days',
      work: { kind: 'attune', art: asked.art },
    } as const
    startTask(
      table,
      mage,
      task,
      [`${ATTUNING.components}d of components`, drawback].filter(Boolean).join(' · '),
    )
    return undefined
  }),

  setComponents: mageCommand(change, (table, mage, { amount, relative }) => {
    const before = mage.magic.components
    mage.magic.components = clamp(amount + (relative ? before : 0), 0, 1_000_000_000)
    tell(table, { type: 'componentsSet', who: person(mage), before, after: mage.magic.components })
  }),

  assignArt: command({ spells: listOf(name).min(1, 'Name a spell.'), art }, (table, asked) => {
    const { campaign } = table
    for (const typed of asked.spells) {
      const spell = findSpell(campaign, typed)
      if (!spell) return unknownSpell(campaign, typed, [])
      campaign.rules.fudge.spellArts[spellKey(spell.name)] = asked.art
    }
    const spells = asked.spells.length === 1 ? asked.spells.join() : count(asked.spells.length, 'spell')
    tell(table, { type: 'artAssigned', spells, art: artName(campaign.rules.fudge, asked.art) })
    return undefined
  }),
}
