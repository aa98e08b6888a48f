import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Line } from './service'

/** The oldest gives way, because a phone that sleeps leaves its stream behind without a word. */
const MOST_FOR_A_TOKEN = 4

interface Watcher {
  line: Line
  sent: string
}

/** The open streams, by token. Each hears only of a change: even an empty push would tell of a hidden turn. */
export class Lines {
  private readonly open = new Map<string, Watcher[]>()

  /** `viewFor` gives nothing for a dead token. */
  constructor(private readonly viewFor: (token: string) => string | undefined) {}

  has(token: string): boolean {
    return this.open.has(token)
  }

  add(token: string, line: Line): void {
    const [oldest, ...rest] = this.open.get(token) ?? []
    if (oldest && rest.length + 1 >= MOST_FOR_A_TOKEN) {
      this.remove(token, oldest.line)
      oldest.line.end('replaced')
    }
    this.open.set(token, [...(this.open.get(token) ?? []), { line, sent: '' }])
    this.refresh(token)
  }

  remove(token: string, line: Line): void {
    const left = this.open.get(token)?.filter((one) => one.line !== line) ?? []
    if (left.length > 0) this.open.set(token, left)
    else this.open.delete(token)
  }

  /** One seat at a time, so that the GM's next act waits for one view at most. */
  async refreshAll(): Promise<void> {
    for (const token of [...this.open.keys()]) {
      this.refresh(token)
      await nextTurn()
    }
  }

  clear(): void {
    this.open.clear()
  }

  private refresh(token: string): void {
    const watchers = this.open.get(token)
    if (!watchers) return
    const json = this.viewFor(token)
    if (json === undefined) this.open.delete(token)
    for (const watcher of watchers) {
      if (json === undefined) watcher.line.end('gone')
      else if (json !== watcher.sent) watcher.line.send((watcher.sent = json))
    }
  }
}
