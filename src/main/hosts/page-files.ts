import { readFile } from 'node:fs/promises'
import { join, resolve, sep } from 'node:path'
import { getMimeType } from 'hono/utils/mime'

export const PLAYERS_PAGE = 'players.html'

/** Answers a URL's path, still percent-encoded, with a file of the built page and never anything outside it. */
export async function servePageFile(pageDir: string, urlPath: string): Promise<Response> {
  try {
    const root = resolve(pageDir)
    const path = join(root, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath))
    if (!path.startsWith(root + sep)) return notFound()
    const headers = {
      'Content-Type': getMimeType(path) ?? 'application/octet-stream',
      'X-Content-Type-Options': 'nosniff',
    }
    return new Response(await readFile(path), { headers })
  } catch {
    // Broken encoding, a folder or a missing file: to the page they are all the same.
    return notFound()
  }
}

function notFound(): Response {
  return new Response('There is no such file.', { status: 404 })
}
