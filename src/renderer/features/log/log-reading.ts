import { shallowRef } from 'vue'
import type { Entry } from '@shared/engine/events'
import { isBareTurn, narrows, type LogFilter } from '@shared/features/log/filter'
import type { Commit, RequestOf } from '@shared/protocol/requests'

const PAGE = 50

/** Gives nothing if main cannot answer. */
type ReadPage = (query: RequestOf<'log'>) => Promise<Entry[] | undefined>

/** The entries that pass one filter, newest first. The list is never emptied, so the GM keeps their place. */
export class LogReading {
  readonly entries = shallowRef<Entry[]>([])
  private atStart = false
  /** A commit may come while a page is being read, so each change to the list waits for the one before. */
  private latest = Promise.resolve()
  private readonly waiting = new Set<'older' | 'again'>()

  constructor(
    private readonly filter: LogFilter,
    private readonly readPage: ReadPage,
  ) {
    this.readOlder()
  }

  readOlder(): void {
    this.onceInTurn('older', async () => {
      if (this.atStart) return
      const page = await this.pageAfter(this.entries.value)
      if (!page) return
      this.atStart = page.length < PAGE
      this.entries.value = [...this.entries.value, ...page]
    })
  }

  /** For when anything may have changed. It reads as far back as the list went. */
  readAgain(): void {
    this.onceInTurn('again', async () => {
      const shown = this.entries.value
      const oldest = shown.at(-1)?.id ?? Infinity
      const found: Entry[] = []
      let page: Entry[] | undefined
      do {
        page = await this.pageAfter(found)
        if (!page) return
        found.push(...page)
      } while (page.length === PAGE && found.length <= shown.length && page.every(({ id }) => id > oldest))
      this.atStart = page.length < PAGE
      this.entries.value = found
    })
  }

  follow({ how, entry, othersChanged }: Commit): void {
    if (othersChanged) {
      this.readAgain()
      return
    }
    if (this.filter.noTurns && isBareTurn(entry.events)) return
    this.inTurn(async () => {
      const shown = this.entries.value
      if (how !== 'done') this.entries.value = shown.map((one) => (one.id === entry.id ? entry : one))
      else if (entry.id > (shown[0]?.id ?? 0) && (await this.passes(entry)))
        this.entries.value = [entry, ...shown]
    })
  }

  /** Only main can tell, and it need look at no other entry. */
  private async passes({ id }: Entry): Promise<boolean> {
    if (!narrows(this.filter)) return true
    const page = await this.readPage({ before: id + 1, limit: 1, filter: { ...this.filter, since: id } })
    if (!page) this.readAgain()
    return page?.length === 1
  }

  private pageAfter(entries: Entry[]): Promise<Entry[] | undefined> {
    return this.readPage({ before: entries.at(-1)?.id, limit: PAGE, filter: this.filter })
  }

  private inTurn(change: () => Promise<void>): void {
    this.latest = this.latest.then(change)
  }

  private onceInTurn(kind: 'older' | 'again', change: () => Promise<void>): void {
    if (this.waiting.has(kind)) return
    this.waiting.add(kind)
    this.inTurn(() => {
      this.waiting.delete(kind)
      return change()
    })
  }
}
