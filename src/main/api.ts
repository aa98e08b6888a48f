import { existsSync } from 'node:fs'
import { z } from 'zod'
import { REQUESTS, type FieldsOf, type Listed, type Reply, type RequestType } from '@shared/api'
import { newCampaign } from '@shared/campaign/model'
import { isRefusal, refuse, validate, type Refusal } from '@shared/campaign/refusal'
import { LIMITS } from '@shared/limits'
import { IMPORT_TOO_BIG } from '@shared/party/import'
import { Desk } from './desk'
import { createHandlers, type Handlers } from './handlers'
import type { Host } from './host'
import { titleOf } from './library'

/** All that a host knows of Manaboard. */
export interface Api {
  /** Answers one JSON request with one JSON reply. It never rejects. */
  request(json: string): Promise<string>
  subscribe(listener: (json: string) => void): () => void
  /** Sends the players' view, or null with no campaign, at once and whenever it changes. */
  subscribePlayers: (listener: (json: string) => void) => () => void
  open(path: string, options?: { create?: boolean }): Refusal | undefined
  reopenLast(): void
  recent(): Listed[]
  file(): string | null
  close(): void
}

const requestHead = z.looseObject({
  type: z.enum(Object.keys(REQUESTS) as RequestType[], 'There is no such request.'),
})

const CARRIES_FILES: RequestType[] = ['import', 'previewImport']

function parseRequest(json: string): z.output<typeof requestHead> | Refusal {
  const bytes = Buffer.byteLength(json)
  if (bytes > LIMITS.transportBytes) return IMPORT_TOO_BIG
  try {
    const request = validate(requestHead, JSON.parse(json))
    if (isRefusal(request) || bytes <= LIMITS.requestBytes || CARRIES_FILES.includes(request.type))
      return request
    return refuse('limit', 'A request holds at most 1 MB.')
  } catch {
    return refuse('invalid', 'The request is not JSON.')
  }
}

async function answer<Type extends RequestType>(
  handlers: Handlers,
  type: Type,
  request: unknown,
): Promise<Reply<Type>> {
  const fields = validate(REQUESTS[type], request)
  return isRefusal(fields) ? fields : handlers[type](fields as FieldsOf<Type>)
}

export function createApi(host: Host): Api {
  const desk = new Desk(host.home)
  const { library } = desk
  const handlers = createHandlers(desk, host)
  return {
    async request(json) {
      try {
        const request = parseRequest(json)
        return JSON.stringify(isRefusal(request) ? request : await answer(handlers, request.type, request))
      } catch (error) {
        console.error(error)
        return JSON.stringify(refuse('bug', `Manaboard met a fault of its own (${String(error)}).`))
      }
    },
    subscribe: (listener) => desk.subscribe(listener),
    subscribePlayers: (listener) => desk.subscribePlayers(listener),
    open: (path, { create = false } = {}) =>
      create && !existsSync(path) ? desk.create(path, newCampaign(titleOf(path))) : desk.open(path),
    reopenLast() {
      const [last] = library.recentPaths()
      if (last) desk.open(last)
    },
    recent: () => library.recent(),
    file: () => desk.file?.path ?? null,
    close: () => {
      desk.close()
    },
  }
}
