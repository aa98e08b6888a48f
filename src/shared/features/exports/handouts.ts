/** What the players are handed: the party alone, with no NPC, foe, alarm or hidden effect. */
import type { Id } from '../../base/fields'
import { capitalised, figure } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import type { Entry } from '../../engine/events'
import { systemOf, SYSTEMS } from '../../engine/systems'
import type { Listing } from '../../kernel/system'
import { activityOf } from '../../world/activity/activity'
import { stamp } from '../../world/clock/dates'
import { hitPointsOf, statusOf } from '../../world/creatures/body'
import { harmWords } from '../../world/health/weakening'
import { itemsOf, kindOf } from '../../world/items/items'
import { asPlayersKnowIt } from '../players/in-sight'
import { partyInSight, shownOn } from '../players/view'
import { changesTo, lately, type Lately } from './changes'
import { html, htmlPage, htmlTable, markdown, markdownTable, type Markup } from './markup'

const CHAT_LIMIT = 2000
/** A line is never cut shorter than this, so a party of more than eight may run over. */
const CHAT_LINE = 220

interface Standing {
  name: string
  calling: string
  reserve: string
  hp: string
  activity: string
  notes: string[]
}

function standingOf(campaign: Campaign, character: Character): Standing {
  const system = systemOf(character)
  const reserve = system.reserve(campaign, character)
  const hp = hitPointsOf(character)
  const status = statusOf(character)
  const { activity } = activityOf(campaign, character)
  return {
    name: character.name,
    calling: system.calling(character),
    reserve: reserve ? `${figure(reserve.current)}/${reserve.max} ${reserve.name}` : '',
    hp: hp ? `${figure(hp.current)}/${hp.max.value} hp` : '',
    activity: status === 'ok' && activity !== 'none' ? system.activityNames[activity] : capitalised(status),
    notes: [
      ...harmWords(character),
      ...(system.belongings?.(campaign, character) ?? []),
      ...itemsOf(campaign, character.id).map((item) => kindOf(SYSTEMS, item).words(item)),
      ...(character.task ? [character.task.label] : []),
      ...shownOn(campaign, character, true).map((words) => words.replace(/ · (.*)$/, ' ($1)')),
    ],
  }
}

const standings = (campaign: Campaign): Standing[] =>
  partyInSight(campaign).map((one) => standingOf(campaign, one))

const now = ({ calendar, clock }: Campaign): string => stamp(calendar, clock)

export function partyMarkdown(played: Campaign): string {
  const campaign = asPlayersKnowIt(played)
  const table = markdownTable({
    head: ['Name', 'Class', 'Magic', 'Hit points', 'Activity', 'Notes'],
    rows: standings(campaign).map(({ name, calling, reserve, hp, activity, notes }) => [
      name,
      calling,
      reserve,
      hp,
      activity,
      notes.join('; '),
    ]),
  })
  return `# ${markdown(campaign.title)}\n\n${markdown(now(campaign))}\n\n${table}\n`
}

const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text

/** For a group chat. */
export function partyText(played: Campaign): string {
  const campaign = asPlayersKnowIt(played)
  const lines = standings(campaign).map(
    ({ name, reserve, hp, activity, notes }) =>
      `${name}: ${[reserve, hp, activity, ...notes].filter(Boolean).join(', ')}`,
  )
  const head = clipped(`${campaign.title}, ${now(campaign)}`, CHAT_LINE)
  const whole = [head, ...lines].join('\n')
  if (whole.length < CHAT_LIMIT) return `${whole}\n`
  const share = Math.max(CHAT_LINE, Math.floor((CHAT_LIMIT - head.length - 1) / lines.length) - 1)
  return `${[head, ...lines.map((line) => clipped(line, share))].join('\n')}\n`
}

function listings(title: string, all: Listing[]): Markup[] {
  const filled = all.filter(([, entries]) => entries.length > 0)
  if (filled.length === 0) return []
  return [
    html`<h3>${title}</h3>
      <dl>
        ${filled.map(
          ([heading, entries]) =>
            html`<dt>${heading}</dt>
              <dd>${entries.join(' · ')}</dd>`,
        )}
      </dl>`,
  ]
}

function playersPage(campaign: Campaign, character: Character, recent: Lately): Markup {
  const system = systemOf(character)
  const { name, calling, reserve, hp, activity, notes } = standingOf(campaign, character)
  const since = recent.since === undefined ? '' : ` since ${stamp(campaign.calendar, recent.since)}`
  const odds = (system.oddsTables?.(campaign, character) ?? []).map(
    ({ title, ...grid }) =>
      html`<div>
        <h3>${title}</h3>
        ${htmlTable(grid)}
      </div>`,
  )
  const carried = html`<h3>Carried and in force</h3>
    <ul>
      ${notes.map((note) => html`<li>${note}</li>`)}
    </ul>`
  return html`<section class="leaf wide">
    <p class="soft running">${campaign.title} · ${now(campaign)}</p>
    <h2>${name}</h2>
    <p class="soft">${[calling, character.player].filter(Boolean).join(' · ')}</p>
    <p><strong>${[reserve, hp, activity].filter(Boolean).join(' · ')}</strong></p>
    <div class="abreast">
      ${odds}
      <div>
        ${listings(`What changed${since}`, changesTo(campaign, character, recent))}
        ${notes.length > 0 ? carried : []}
      </div>
    </div>
    <div class="fine">${listings('Spells', system.spellLists?.(campaign, character) ?? [])}</div>
  </section>`
}

/** A printed page for each of the party, or for `who` alone. */
export function partyHtml(played: Campaign, entries: Iterable<Entry> = [], who?: Id): string {
  const campaign = asPlayersKnowIt(played)
  const recent = lately(entries)
  const pages = partyInSight(campaign)
    .filter(({ id }) => who === undefined || id === who)
    .map((character) => playersPage(campaign, character, recent))
  return htmlPage(campaign.title, now(campaign), pages)
}
