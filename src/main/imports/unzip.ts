import { Unzip, UnzipInflate } from 'fflate'
import { LIMITS } from '@shared/base/limits'
import { refuse, type Refusal } from '@shared/base/refusal'

/** Deflate swells at most 1,032 times, so one chunk cannot carry the total far past the limit. */
const CHUNK = 8192

const MOST_PARTS = 5000

/** The files in a zip, by path. */
export type Parts = Map<string, Buffer>

/** The parts of a zip, measured as they come out, since the sizes that it declares may lie. Throws if damaged. */
export function unzipWithinLimit(source: string, bytes: Uint8Array): Parts | Refusal {
  const parts: Parts = new Map()
  let size = 0
  let opened = 0
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = []
    opened++
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      size += chunk.length
      chunks.push(chunk)
      if (isLast) parts.set(file.name, Buffer.concat(chunks))
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += CHUNK) {
    unzip.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length)
    if (size > LIMITS.importBytes) return refuse('limit', `${source} holds more than 20 MB once unzipped.`)
    if (opened > MOST_PARTS) return refuse('limit', `${source} holds more than ${MOST_PARTS} zipped files.`)
  }
  return parts
}
