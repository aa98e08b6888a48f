import type { Done, FieldsOf, Reply, RequestType, Upload } from '@shared/api'
import { apply } from '@shared/campaign/apply'
import type { CommandOf } from '@shared/campaign/commands'
import { newCampaign } from '@shared/campaign/model'
import type { Halt } from '@shared/campaign/question'
import { isRefusal, refuse, type Refusal } from '@shared/campaign/refusal'
import { campaignOf } from '@shared/campaign/systems'
import { playtestReport } from '@shared/lab/report'
import { applyUnasked } from '@shared/quick-entry/decide'
import { backUp } from './backups/restore'
import type { Desk } from './desk'
import { systemDice } from './dice'
import { makeExport } from './export-file'
import { campaignFor, sampleParty, SAMPLES } from './founding'
import type { Host } from './host'
import { columnsOf, readSources } from './imports'
import type { Source } from './imports/reading'
import { EXTENSION, fileNameFor } from './library'
import { withFile } from './store/faults'

export type Handlers = {
  [Type in RequestType]: (request: FieldsOf<Type>) => Reply<Type> | Promise<Reply<Type>>
}

const UNTITLED = 'New campaign'
const NO_BACKUP = refuse('missing', 'That backup is no longer there.')
const OPENED = { kind: 'opened' } as const
const CANCELLED = { kind: 'cancelled' } as const

const sourceOf = ({ base64, ...rest }: Upload): Source => ({ ...rest, bytes: Buffer.from(base64, 'base64') })

/** For acts that never ask the GM anything. */
const unasked = (outcome: Done | Halt): Done | Refusal =>
  outcome.kind === 'question' ? refuse(outcome.code, outcome.message) : outcome

export function createHandlers(desk: Desk, host: Host): Handlers {
  const { library } = desk
  const atHome = (title: string): string | Refusal => withFile(host.home, () => library.freePath(title))

  const place = async (title: string): Promise<string | Refusal | null> =>
    host.placeCampaign ? host.placeCampaign(fileNameFor(title) + EXTENSION) : atHome(title)

  function importInto(party: CommandOf<'importParty'>): Done | Refusal {
    return unasked(desk.commit((campaign) => apply(campaign, party, systemDice)))
  }

  /** A new campaign in the home folder, so that a first party needs no dialog. */
  function startWith(title: string, party: CommandOf<'importParty'>): Done | Refusal {
    const campaign = campaignFor(title, party)
    if (isRefusal(campaign)) return campaign
    const path = atHome(title)
    return (isRefusal(path) ? path : desk.create(path, campaign)) ?? importInto(party)
  }

  return {
    state: () => ({ kind: 'state', snapshot: desk.file?.snapshot ?? null, trouble: desk.trouble }),
    command: ({ command }) => desk.commit((campaign) => apply(campaign, command, systemDice)),
    undo: () => unasked(desk.commit(() => 'undo')),
    redo: () => unasked(desk.commit(() => 'redo')),

    log(query) {
      const entries = desk.withCampaign((file) => file.readLog((log) => log.page(query)))
      return isRefusal(entries) ? entries : { kind: 'log', entries }
    },

    library: () => ({
      kind: 'library',
      campaigns: library.all(),
      canBrowse: host.findCampaign !== undefined,
    }),

    async newCampaign({ title, system }) {
      const path = await place(title)
      if (path === null) return CANCELLED
      return (isRefusal(path) ? path : desk.create(path, campaignOf(title, system))) ?? OPENED
    },

    async openSample({ system }) {
      const party = await sampleParty(system)
      const started = isRefusal(party) ? party : startWith(SAMPLES[system].title, party)
      return isRefusal(started) ? started : OPENED
    },

    async openCampaign({ path }) {
      if (path !== undefined && !library.all().some((listed) => listed.path === path))
        return refuse('notListed', 'That campaign is no longer where it was.')
      const chosen = path ?? (await host.findCampaign?.())
      return chosen ? (desk.open(chosen) ?? OPENED) : CANCELLED
    },

    async previewImport({ files }) {
      const sources = files.map(sourceOf)
      const party = await readSources(sources)
      const trial = isRefusal(party)
        ? party
        : applyUnasked(desk.file?.campaign ?? newCampaign(UNTITLED), party, systemDice)
      const outcome = isRefusal(trial) ? trial : trial.events.find((event) => event.type === 'imported')
      const tables = await Promise.all(sources.map(async (source) => (await columnsOf(source)) ?? null))
      return { kind: 'preview', tables, outcome: outcome ?? refuse('noRows', 'There is nothing to import.') }
    },

    async import({ files }) {
      const party = await readSources(files.map(sourceOf))
      if (isRefusal(party)) return party
      return desk.file ? importInto(party) : startWith(UNTITLED, party)
    },

    report() {
      const report = desk.withCampaign((file) => file.readLog((log) => playtestReport(log.all({}))))
      return isRefusal(report) ? report : { kind: 'report', ...report }
    },

    async export({ format, filter }) {
      const made = await desk.withCampaign((file) => makeExport(file, format, filter))
      return isRefusal(made) ? made : host.deliver(made)
    },

    backups: ({ makeOne }) =>
      desk.withCampaign((file) => {
        const { folder } = file.backups
        return (
          (makeOne ? backUp(file, 'manual') : undefined) ?? {
            kind: 'backups',
            folder,
            backups: [...file.backups.all()],
          }
        )
      }),

    restore: ({ name }) =>
      desk.withCampaign(({ path, backups }) => {
        const backup = backups.all().find((one) => one.name === name)
        return backup ? (desk.restore(path, backup) ?? OPENED) : NO_BACKUP
      }),

    recover: () =>
      desk.trouble?.backup ? (desk.restore(desk.trouble.path, desk.trouble.backup) ?? OPENED) : NO_BACKUP,

    async saveCopy() {
      const path = await desk.withCampaign(({ campaign }) => place(`${campaign.title} copy`))
      if (path === null || isRefusal(path)) return path ?? CANCELLED
      const made = desk.withCampaign((file) => withFile(path, () => file.copyTo(path)))
      return isRefusal(made) ? made : { kind: 'saved', path }
    },

    showPlayers: () => ({ kind: 'players', url: host.showPlayers() }),
  }
}
