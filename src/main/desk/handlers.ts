import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { apply } from '@shared/engine/apply'
import { newCampaign } from '@shared/engine/campaign'
import type { CommandOf } from '@shared/engine/commands'
import { playtestReport } from '@shared/features/lab/report'
import { partyHtml } from '@shared/features/exports/handouts'
import { applyUnasked } from '@shared/features/quick-entry/decide'
import { recapOf } from '@shared/features/recap/recap'
import type { Halt } from '@shared/kernel/question'
import type { Done, FieldsOf, Reply, RequestType, Upload } from '@shared/protocol/requests'
import { previewSources, readSources } from '../imports'
import type { Source } from '../imports/reading'
import { gatherBackups } from '../store/backup-list'
import { withFile } from '../store/disk/faults'
import { EXTENSION, fileNameFor } from '../store/disk/file-names'
import type { Decision } from '../store/rows/campaign-rows'
import { actAsGiven, asPreviewed, previewOf } from './correcting'
import type { Desk } from './desk'
import { systemDice } from './dice'
import { makeExport } from './export-file'
import { campaignFor, sampleOf, sampleParty } from './founding'
import type { Host } from './host'
import type { Seats } from './seats/seats'

/** Refuses if another campaign is open than the request was meant for. Ask again after any wait. */
export type Misdirected = () => Refusal | undefined

export type Handlers = {
  [Type in RequestType]: (
    request: FieldsOf<Type>,
    misdirected: Misdirected,
  ) => Reply<Type> | Promise<Reply<Type>>
}

const UNTITLED = 'New campaign'
const NO_BACKUP = refuse('missing', 'That backup is no longer there.')
const NOT_LISTED = refuse('notListed', 'That campaign is no longer where it was.')
const OPENED = { kind: 'opened' } as const
const CANCELLED = { kind: 'cancelled' } as const

const sourceOf = ({ base64, ...rest }: Upload): Source => ({ ...rest, bytes: Buffer.from(base64, 'base64') })

const applying =
  (command: Parameters<typeof apply>[1]): Decision =>
  (campaign) =>
    apply(campaign, command, systemDice)

/** For acts that never ask the GM anything. */
const unasked = (outcome: Done | Halt): Done | Refusal =>
  outcome.kind === 'question' ? refuse(outcome.code, outcome.message) : outcome

export function createHandlers(desk: Desk, seats: Seats, host: Host): Handlers {
  const { library } = desk
  const atHome = (title: string): string | Refusal => withFile(host.home, () => library.freePath(title))

  const place = async (title: string): Promise<string | Refusal | null> =>
    host.placeCampaign ? host.placeCampaign(fileNameFor(title) + EXTENSION) : atHome(title)

  function importInto(party: CommandOf<'importParty'>): Done | Refusal {
    return unasked(desk.commit(applying(party)))
  }

  /** A new campaign in the home folder, so that a first party needs no dialog. */
  function startWith(title: string, party: CommandOf<'importParty'>): Done | Refusal {
    const campaign = campaignFor(title, party)
    if (isRefusal(campaign)) return campaign
    const path = atHome(title)
    if (isRefusal(path)) return path
    return desk.create(path, campaign) ?? importInto(party)
  }

  function restoreNamed(path: string, name: string): Reply<'restore'> {
    const backup = gatherBackups(host.home, path).backups.find((one) => one.name === name)
    return backup ? (desk.restore(path, backup) ?? OPENED) : NO_BACKUP
  }

  return {
    state: () => ({ kind: 'state', snapshot: desk.file?.snapshot ?? null, trouble: desk.trouble }),
    command: ({ command }) => desk.commit(applying(command)),
    undo: () => unasked(desk.commit(() => 'undo')),
    redo: () => unasked(desk.commit(() => 'redo')),
    undoTo: ({ entry }) => unasked(desk.commit(() => ({ kind: 'undoTo', entry }))),

    actAsGiven: ({ entry }) => desk.withCampaign((file) => file.readPast(actAsGiven(entry))),
    previewCorrection: ({ correction, newDice }) =>
      desk.withCampaign((file) => file.readPast(previewOf(correction, systemDice, newDice))),
    correct: (previewed) => unasked(desk.commit(asPreviewed(previewed, systemDice))),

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
      if (isRefusal(path)) return path
      // The host's dialog has asked about any file that is there.
      const replace = host.placeCampaign !== undefined
      return desk.create(path, newCampaign(title, system), { replace }) ?? OPENED
    },

    async openSample({ system }) {
      const party = await sampleParty(system)
      const started = isRefusal(party) ? party : startWith(sampleOf(system).title, party)
      return isRefusal(started) ? started : OPENED
    },

    async openCampaign({ path }) {
      if (path !== undefined && !library.has(path)) return NOT_LISTED
      const chosen = path ?? (await host.findCampaign?.())
      return chosen ? (desk.open(chosen) ?? OPENED) : CANCELLED
    },

    renameListed({ path, title }) {
      if (!library.has(path)) return NOT_LISTED
      return unasked(desk.commitTo(path, applying({ type: 'renameCampaign', title })))
    },

    unlist({ path }) {
      const fault = library.has(path) ? library.unlist(path) : undefined
      return fault ?? { kind: 'unlisted' }
    },

    async previewImport({ files }) {
      const sources = files.map(sourceOf)
      const { party, tables } = await previewSources(sources)
      const trial = isRefusal(party)
        ? party
        : applyUnasked(desk.file?.campaign ?? newCampaign(UNTITLED), party, systemDice)
      const outcome = isRefusal(trial) ? trial : trial.events.find((event) => event.type === 'imported')
      return { kind: 'preview', tables, outcome: outcome ?? refuse('noRows', 'There is nothing to import.') }
    },

    async import({ files, title = UNTITLED }, misdirected) {
      const party = await readSources(files.map(sourceOf))
      if (isRefusal(party)) return party
      return misdirected() ?? (desk.file ? importInto(party) : startWith(title, party))
    },

    report() {
      const report = desk.withCampaign((file) => file.readLog((log) => playtestReport(log.all({}))))
      return isRefusal(report) ? report : { kind: 'report', ...report }
    },

    recap() {
      const recap = desk.withCampaign((file) =>
        file.readLog((log) => recapOf(file.campaign, log.sincePlayBegan())),
      )
      return isRefusal(recap) ? recap : { kind: 'recap', ...recap }
    },

    handout({ who }) {
      const page = desk.withCampaign((file) =>
        file.readLog((log) => ({ html: partyHtml(file.campaign, log.all({}), who) })),
      )
      return isRefusal(page) ? page : { kind: 'handout', ...page }
    },

    async export({ format, filter }) {
      const made = await desk.withCampaign((file) => makeExport(file, format, filter))
      return isRefusal(made) ? made : host.deliver(made)
    },

    backups: ({ makeOne }) =>
      desk.withCampaign((file) => {
        const fault = makeOne ? file.backUp('manual') : undefined
        if (fault) return fault
        const { folder, backups } = gatherBackups(host.home, file.path)
        return { kind: 'backups', folder, backups }
      }),

    restore: ({ name }) => desk.withCampaign(({ path }) => restoreNamed(path, name)),

    recover: () =>
      desk.trouble?.backup ? restoreNamed(desk.trouble.path, desk.trouble.backup.name) : NO_BACKUP,

    async saveCopy(_, misdirected) {
      const path = await desk.withCampaign(({ campaign }) => place(`${campaign.title} copy`))
      if (path === null) return CANCELLED
      if (isRefusal(path)) return path
      return misdirected() ?? desk.saveCopy(path) ?? { kind: 'saved', path }
    },

    showPlayers: () => ({ kind: 'players', url: host.showPlayers() }),

    seats: () => seats.state(),
    openSeats: ({ address, keepOpen }) => seats.open(address, keepOpen),
    closeSeats: () => seats.close(),
    revokeSeat: ({ who }) => seats.revoke(who),
    takeProposal: ({ key, command }) => seats.take(key, command),
    declineProposal: ({ key }) => seats.decline(key),
  }
}
