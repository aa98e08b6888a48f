import type { Id } from '@shared/base/fields'
import type { FormatName } from '@shared/features/exports/formats'
import { partyText } from '@shared/features/exports/handouts'
import type { LogFilter } from '@shared/features/log/filter'
import type { Delivery, ExportedFile } from '@shared/protocol/requests'
import { useActs } from '../../state/acts'
import { useCampaign, useConnection } from '../../state/connection'
import { useScreen } from '../../state/screen'

interface Exporting {
  save: (format: FormatName, filter?: LogFilter) => Promise<void>
  saveCopy: () => Promise<void>
  /** `what` is the start of a sentence: "The recap". */
  copy: (text: string, what: string) => Promise<void>
  copyForChat: () => Promise<void>
  printHandout: (who?: Id) => Promise<void>
}

function download({ name, mime, text }: ExportedFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: mime }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

function print(page: string): void {
  // Printing gives no sure sign of being over, so each frame stays until the next takes its place.
  document.querySelector('#printing')?.remove()
  const frame = Object.assign(document.createElement('iframe'), {
    id: 'printing',
    className: 'unseen',
    inert: true,
    srcdoc: page,
  })
  frame.addEventListener('load', () => frame.contentWindow?.print())
  document.body.append(frame)
}

export function useExporting(): Exporting {
  const connection = useConnection()
  const campaign = useCampaign()
  const screen = useScreen()
  const acts = useActs()

  function say(message: string, tone: 'plain' | 'harm' = 'plain'): void {
    screen.notice = { message, tone }
  }

  /** The desktop saves a file itself; a browser is handed it. */
  function receive(delivery: Delivery): void {
    const done = acts.accepted(delivery)
    if (done?.kind === 'saved') say(`Saved as ${done.path}`)
    if (done?.kind !== 'download') return
    download(done.file)
    say(`Downloaded ${done.file.name}`)
  }

  const copy = (text: string, what: string): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => say(`${what} is on the clipboard, ready to paste into a chat.`),
      () => say('The clipboard could not be written. Export it as a file instead.', 'harm'),
    )

  return {
    save: async (format, filter) => receive(await connection.ask('export', { format, filter })),
    saveCopy: () => acts.once(async () => receive(await connection.ask('saveCopy', {}))),
    copy,
    copyForChat: () => copy(partyText(campaign.value), 'The party'),
    async printHandout(who) {
      const handout = await acts.request('handout', { who })
      if (handout) print(handout.html)
    },
  }
}
