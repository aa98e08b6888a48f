import { z } from 'zod'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, validate, type Refusal } from '@shared/base/refusal'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import {
  ABOUT_THE_OPEN_CAMPAIGN,
  believedOpen,
  REQUESTS,
  type FieldsOf,
  type Listed,
  type Reply,
  type RequestType,
} from '@shared/protocol/requests'
import { Desk } from './desk'
import { createHandlers, type Handlers, type Misdirected } from './handlers'
import type { Host } from './host'
import { Seats } from './seats/seats'

/** All that a host knows of Manaboard. */
export interface Api {
  /** Answers one JSON request with one JSON reply. It never rejects. */
  request: (json: string) => Promise<string>
  subscribe: (listener: (json: string) => void) => () => void
  /** Sends the players' view, or null with no campaign, at once and whenever it changes. */
  subscribePlayers: (listener: (json: string) => void) => () => void
  /** With `create`, a path that has neither a file nor backups gets a new campaign. */
  open(path: string, options?: { create?: boolean }): Refusal | undefined
  reopenLast(): void
  /** Opens the seats if the GM asked for them to be kept open. */
  resumeSeats(): Promise<void>
  recent(): Listed[]
  /** Calls the listener whenever `recent` may give something else. */
  watchRecent(listener: () => void): void
  file(): string | null
  close(): void
}

const requestHead = z.looseObject({
  type: z.enum(Object.keys(REQUESTS) as RequestType[], 'There is no such request.'),
  file: believedOpen,
})

const SWITCHED = refuse(
  'switched',
  'Another campaign has been opened meanwhile, and that was not meant for it.',
)

const CARRIES_FILES: RequestType[] = ['import', 'previewImport']

function parseRequest(json: string): z.output<typeof requestHead> | Refusal {
  const bytes = Buffer.byteLength(json)
  if (bytes > LIMITS.transportBytes) return IMPORT_TOO_BIG
  try {
    const request = validate(requestHead, JSON.parse(json))
    if (isRefusal(request)) return request
    const isTooBig = bytes > LIMITS.requestBytes && !CARRIES_FILES.includes(request.type)
    return isTooBig ? refuse('limit', 'A request holds at most 1 MB.') : request
  } catch {
    return refuse('invalid', 'The request is not JSON.')
  }
}

async function answer<Type extends RequestType>(
  handlers: Handlers,
  type: Type,
  request: unknown,
  misdirected: Misdirected,
): Promise<Reply<Type>> {
  const fields = validate(REQUESTS[type], request)
  if (isRefusal(fields)) return fields
  const refusal = ABOUT_THE_OPEN_CAMPAIGN.includes(type) ? misdirected() : undefined
  return refusal ?? handlers[type](fields as FieldsOf<Type>, misdirected)
}

export function createApi(host: Host): Api {
  const desk = new Desk(host)
  const { library } = desk
  const seats = new Seats(desk, host)
  const handlers = createHandlers(desk, seats, host)
  return {
    async request(json) {
      try {
        const request = parseRequest(json)
        if (isRefusal(request)) return JSON.stringify(request)
        const meant = request.file === undefined ? desk.path : request.file
        const misdirected: Misdirected = () => (meant === desk.path ? undefined : SWITCHED)
        return JSON.stringify(await answer(handlers, request.type, request, misdirected))
      } catch (error) {
        console.error(error)
        return JSON.stringify(refuse('bug', `Manaboard met a fault of its own (${String(error)}).`))
      }
    },
    subscribe: (listener) => desk.audience.subscribe(listener),
    subscribePlayers: (listener) => desk.audience.subscribePlayers(listener),
    open: (path, { create = false } = {}) => (create ? desk.openOrCreate(path) : desk.open(path)),
    reopenLast() {
      const [last] = library.recentPaths()
      // A campaign that was asked for by name, and is in trouble, is not passed over.
      if (last && !desk.trouble) desk.open(last)
    },
    resumeSeats: () => seats.door.resume(),
    recent: () => library.recent(),
    watchRecent(listener) {
      library.watch(listener)
      let title = desk.file?.campaign.title
      desk.audience.subscribe(() => {
        if (desk.file?.campaign.title === title) return
        title = desk.file?.campaign.title
        listener()
      })
    },
    file: () => desk.path,
    close: () => {
      seats.shut()
      desk.close()
    },
  }
}
