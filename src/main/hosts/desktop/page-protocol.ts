import { app, protocol } from 'electron'
import { servePageFile } from '../page-files'

// A page on file:// could read any file, and has no origin of its own.
const SCHEME = 'app'
const BUILT_PAGE = `${SCHEME}://manaboard/`

export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
}

export function servePage(pageDir: string): void {
  protocol.handle(SCHEME, (request) => servePageFile(pageDir, new URL(request.url).pathname))
}

/** The built page, or the development server's under `npm run dev`. */
export function pageUrl(): string {
  const development = process.env.ELECTRON_RENDERER_URL
  return development && !app.isPackaged ? development : BUILT_PAGE
}

/** Compares by parts, because Node gives every URL of a custom scheme the origin "null". */
export function isPageUrl(url: string): boolean {
  const page = new URL(pageUrl())
  const other = URL.parse(url)
  return other?.protocol === page.protocol && other.host === page.host
}
