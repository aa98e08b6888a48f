import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { getMimeType } from 'hono/utils/mime'

export interface PageFile {
  type: string
  bytes: Buffer
  /** Fonts are compressed already. */
  gzipped?: Buffer
}

const TEXT = /\.(html|js|css|svg)$/

/**
 * A built page, at '', and the assets that it names, directly or through each other, at 'assets/NAME'.
 * No path from a request ever reaches the disk, and the console's own files are not among these.
 */
export async function filesOf(pageDir: string, page: string): Promise<Map<string, PageFile>> {
  const assets = await readdir(join(pageDir, 'assets'))
  const files = new Map<string, PageFile>()
  const wanted = new Set([page])
  for (const path of wanted) {
    const bytes = await readFile(join(pageDir, path))
    const gzipped = TEXT.test(path) ? await promisify(gzip)(bytes) : undefined
    files.set(path === page ? '' : path, {
      type: getMimeType(path) ?? 'application/octet-stream',
      bytes,
      gzipped,
    })
    if (gzipped) for (const name of assets) if (bytes.includes(name)) wanted.add(`assets/${name}`)
  }
  return files
}
