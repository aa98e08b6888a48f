import {
  DEADLINE_HEADER,
  makeCall,
  MOST_SOCKET_CHARACTERS,
  PATIENCE_MS,
  readAnswer,
  readPulse,
  type Call,
} from '@shared/protocol/contact'
import type { Bridge } from '@shared/protocol/requests'

const RETRY_MS = 500

/**
 * The way to the browser host. Its URLs are relative, because the page's own path holds the token.
 *
 * Pushes come by WebSocket: a browser lends all its windows six HTTP connections to one host, and a
 * stream for each window would leave none for requests.
 */
export class BrowserBridge implements Bridge {
  private inTouch: boolean | undefined
  private onContact: ((connected: boolean) => void) | undefined
  /** Through a tunnel, or from a virtual machine, the two clocks may differ. */
  private hostIsAheadMs = 0
  private socket: WebSocket | undefined
  private tickets = 0
  private readonly overdue = new Set<number>()
  /** By ticket. Each is given its reply, or nothing if there will be none. */
  private readonly calls = new Map<number, (json: string) => void>()

  /** With `silenceMs`, a socket that has had no pulse for so long is given up: a lost network closes nothing. */
  constructor(private readonly silenceMs?: number) {}

  /** One that is overdue is still awaited, as the host may have begun it in time: a long export, say. */
  async request(json: string): Promise<string> {
    if (!this.inTouch) throw new Error('Contact with Manaboard is lost.')
    const ticket = ++this.tickets
    const deadline = Date.now() + this.hostIsAheadMs + PATIENCE_MS
    const patience = setTimeout(() => {
      this.overdue.add(ticket)
      this.setContact(false)
    }, PATIENCE_MS)
    try {
      const isShort = json.length <= MOST_SOCKET_CHARACTERS
      return await (isShort ? this.call({ ticket, deadline, json }) : post(json, deadline))
    } catch (error) {
      this.setContact(false)
      throw error
    } finally {
      clearTimeout(patience)
      this.overdue.delete(ticket)
      this.calls.delete(ticket)
    }
  }

  listen(onPush: (json: string) => void, onContact: (connected: boolean) => void): void {
    this.onContact = onContact
    const socket = new WebSocket(new URL('pushes', location.href).href.replace(/^http/, 'ws'))
    this.socket = socket
    socket.binaryType = 'arraybuffer'
    let silence: ReturnType<typeof setTimeout> | undefined
    const giveUp = (): void => {
      clearTimeout(silence)
      socket.removeEventListener('close', giveUp)
      socket.close()
      for (const settle of this.calls.values()) settle('')
      this.setContact(false)
      void pageFromHost().then((html) => {
        if (isThisBuild(html)) this.listen(onPush, onContact)
        else location.reload()
      })
    }
    const awaitPulse = (): void => {
      clearTimeout(silence)
      if (this.silenceMs !== undefined) silence = setTimeout(giveUp, this.silenceMs)
    }
    socket.addEventListener('message', ({ data }: MessageEvent<string | ArrayBuffer>) => {
      awaitPulse()
      if (typeof data === 'string') this.hear(data, onPush)
      else this.feel(data)
    })
    socket.addEventListener('close', giveUp)
    awaitPulse()
  }

  private async call(call: Call): Promise<string> {
    this.socket?.send(makeCall(call))
    const reply = await new Promise<string>((settle) => this.calls.set(call.ticket, settle))
    if (reply === '') throw new Error('Manaboard did not answer in time.')
    return reply
  }

  private hear(text: string, onPush: (json: string) => void): void {
    const answer = readAnswer(text)
    if (answer) this.calls.get(answer.ticket)?.(answer.json)
    else onPush(text)
  }

  /** Contact returns only once nothing is overdue, so acts queued behind such a request fail with it. */
  private feel(pulse: ArrayBuffer): void {
    this.hostIsAheadMs = readPulse(pulse) - Date.now()
    if (this.overdue.size === 0) this.setContact(true)
  }

  private setContact(inTouch: boolean): void {
    if (inTouch === this.inTouch) return
    this.inTouch = inTouch
    this.onContact?.(inTouch)
  }
}

async function post(json: string, deadline: number): Promise<string> {
  const headers = { 'Content-Type': 'application/json', [DEADLINE_HEADER]: String(deadline) }
  const response = await fetch('api', { method: 'POST', headers, body: json })
  if (!response.ok) throw new Error(`Manaboard turned the request down: ${await response.text()}`)
  return response.text()
}

/** Waits for the host by plain requests, as browsers put off a WebSocket for longer after each failure. */
async function pageFromHost(): Promise<string> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    try {
      const response = await fetch(location.href, { cache: 'no-store' })
      if (response.ok) return await response.text()
    } catch {
      // The host is not back yet.
    }
  }
}

/** The host may come back as another version. A script's name changes with what it holds. */
function isThisBuild(html: string): boolean {
  const entry = document.querySelector('script[type=module]')?.getAttribute('src')
  return html.includes(entry ?? '')
}
