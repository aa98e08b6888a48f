import type { Bridge } from '@shared/protocol/requests'
import { BrowserBridge } from './browser-bridge'

declare global {
  interface Window {
    /** Put there by the desktop shell's preload. */
    manaboard?: Bridge
  }
}

/** The page's way to main, whichever host is showing it. */
export function connect(silenceMs?: number): Bridge {
  return window.manaboard ?? new BrowserBridge(silenceMs)
}
