import type { Bridge } from '@shared/api'

declare global {
  interface Window {
    /** Put there by the desktop shell's preload. */
    manaboard?: Bridge
  }
}

/** The page's way to main, whichever host is showing it. */
export function connect(): Bridge {
  return window.manaboard ?? { request, listen }
}

// Both URLs are relative, because the page's own path holds the browser host's token.

async function request(json: string): Promise<string> {
  const headers = { 'Content-Type': 'application/json' }
  const response = await fetch('api', { method: 'POST', headers, body: json })
  if (!response.ok) throw new Error(`Manaboard turned the request down: ${await response.text()}`)
  return response.text()
}

function listen(onPush: (json: string) => void, onContact: (connected: boolean) => void): void {
  const pushes = new EventSource('pushes')
  pushes.addEventListener('message', (event: MessageEvent<string>) => onPush(event.data))
  pushes.addEventListener('open', () => onContact(true))
  pushes.addEventListener('error', () => onContact(false))
}
