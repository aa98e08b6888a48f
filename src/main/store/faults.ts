import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { refuse, type Refusal } from '@shared/campaign/refusal'

/** Thrown inside a transaction, to roll it back, when the file turns out not to be what it should. */
export class FileFault extends Error {
  constructor(
    readonly code: FaultCode,
    options?: ErrorOptions,
  ) {
    super(code, options)
  }
}

const SENTENCES = {
  missing: 'is not there. It may have been moved, renamed or deleted.',
  exists: 'already exists. Choose another name, or open it.',
  foreign: 'is not a Manaboard campaign.',
  newer: 'was saved by a newer Manaboard. Update Manaboard to open it.',
  damaged: 'is damaged, and will not be written to. Restore a backup of it.',
  tampered: 'has been altered by another program, and will not be written to. Restore a backup of it.',
  migration: 'could not be upgraded to this version’s format, and is as it was.',
  overflow: 'cannot hold that: it would take a figure or a list past its limit.',
  moved: 'was moved or deleted while open, so nothing can be saved to it.',
  replaced: 'was replaced by another file while open.',
  busy: 'is locked by another program. Try again in a moment.',
  full: 'cannot be saved: the disk is full. Free some space and try again.',
  readOnly: 'cannot be written: the file or its folder is read-only. Copy it somewhere you can write.',
  folder: 'is a folder, not a file.',
  disk: 'cannot be read or written: the disk reported an error.',
} as const

type FaultCode = keyof typeof SENTENCES

/** SQLite's and the system's codes, most particular first. */
const CAUSES: [RegExp, FaultCode][] = [
  [/^SQLITE_READONLY_DBMOVED/, 'moved'],
  [/^SQLITE_NOTADB/, 'foreign'],
  [/^SQLITE_CORRUPT/, 'damaged'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/, 'busy'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'readOnly'],
  [/^(ENOENT|ENOTDIR)/, 'missing'],
  [/^EEXIST/, 'exists'],
  [/^EISDIR/, 'folder'],
  [/^(SQLITE_IOERR|EIO|EFBIG|ENAMETOOLONG)/, 'disk'],
]

const fault = (path: string, code: FaultCode): Refusal => refuse(code, `${basename(path)} ${SENTENCES[code]}`)

/** Runs `work`, and turns trouble with the file at `path` into a sentence. Anything else is a bug, and is thrown on. */
export function withFile<T>(path: string, work: () => T): T | Refusal {
  try {
    return work()
  } catch (error) {
    if (error instanceof FileFault) return fault(path, error.code)
    const code = error instanceof Error && 'code' in error ? String(error.code) : ''
    const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1]
    if (cause === 'missing' && !existsSync(dirname(path)))
      return refuse(cause, `There is no folder called ${dirname(path)}.`)
    if (cause) return fault(path, cause)
    throw error
  }
}

/** For reading what is in the file, where any surprise means that the file is not as we left it. */
export function damagedIfThrown<T>(read: () => T): T {
  try {
    return read()
  } catch (cause) {
    throw new FileFault('damaged', { cause })
  }
}
