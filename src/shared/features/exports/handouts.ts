/** What the players are handed: the party alone, with no NPC, foe, alarm or hidden effect. */
import { capitalised, figure } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import { systemOf, SYSTEMS } from '../../engine/systems'
import { activityOf } from '../../world/activity/activity'
import { stamp } from '../../world/clock/dates'
import { hitPointsOf, statusOf } from '../../world/creatures/body'
import { harmWords } from '../../world/health/weakening'
import { itemsOf, kindOf } from '../../world/items/items'
import { asPlayersKnowIt } from '../players/in-sight'
import { partyInSight, shownOn } from '../players/view'
import { html, htmlPage, htmlTable, markdown, markdownTable } from './markup'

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
  const [reserve, hp, status] = [
    system.reserve(campaign, character),
    hitPointsOf(character),
    statusOf(character),
  ]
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
  const share = Math.max(CHAT_LINE, Math.floor((CHAT_LIMIT - head.length - 1) / lines.length) - 1)
  return `${whole.length < CHAT_LIMIT ? whole : [head, ...lines.map((line) => clipped(line, share))].join('\n')}\n`
}

export function partyHtml(played: Campaign): string {
  const campaign = asPlayersKnowIt(played)
  const cards = partyInSight(campaign).map((character) => {
    const { name, calling, reserve, hp, activity, notes } = standingOf(campaign, character)
    return html`<section>
      <h2>${name}</h2>
      <p class="soft">${[calling, character.player].filter(Boolean).join(' · ')}</p>
      <p><strong>${[reserve, hp, activity].filter(Boolean).join(' · ')}</strong></p>
      <ul>
        ${notes.map((note) => html`<li>${note}</li>`)}
      </ul>
      ${(systemOf(character).oddsTables?.(campaign, character) ?? []).map(
        ({ title, ...grid }) =>
          html`<p class="soft">${title}</p>
            ${htmlTable(grid)}`,
      )}
    </section>`
  })
  return htmlPage(campaign.title, now(campaign), cards)
}
