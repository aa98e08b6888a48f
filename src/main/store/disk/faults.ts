import { accessSync, constants, existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'

/** Thrown inside a transaction, to roll it back, when the file turns out not to be what it should. */
export class FileFault extends Error {
  constructor(
    readonly code: FaultCode,
    options?: ErrorOptions,
  ) {
    super(code, options)
  }
}

/** Carries a refusal that is already worded out through `withFile`. */
class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message, { cause: refusal })
  }
}

/** For where a refusal cannot be handed on: inside a transaction, or on the command line. */
export function orFail<T>(value: T | Refusal): T {
  if (isRefusal(value)) throw new Refused(value)
  return value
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
  behind:
    'lacks some of the play that was last seen in it, so another copy has taken its place. That play is under Backups.',
  shelved: 'is a backup, and is never written to. Restore it, or save a copy to play.',
  busy: 'is locked by another program. Try again in a moment.',
  held: 'is open in another program, such as Excel. Close it there and try again.',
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
  [/^(SQLITE_IOERR|EIO|EFBIG|ENAMETOOLONG|ELOOP|ESTALE)/, 'disk'],
]

/** Faults that a backup can mend. A newer file is not broken, and a locked one will be free again. */
export const MENDABLE = ['damaged', 'tampered', 'foreign', 'missing', 'moved']

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** Windows has one code for a file that is read-only and for one that another program holds. */
const isHeld = (error: unknown, path: string): boolean =>
  process.platform === 'win32' &&
  error instanceof Error &&
  'syscall' in error &&
  error.syscall === 'rename' &&
  isWritable(path)

export const faultOf = (path: string, code: FaultCode): Refusal =>
  refuse(code, `${basename(path)} ${SENTENCES[code]}`)

/** Runs `work`, and turns trouble with the file at `path` into a sentence. Anything else is a bug, and is thrown on. */
export function withFile<T>(path: string, work: () => T): T | Refusal {
  try {
    return work()
  } catch (error) {
    if (error instanceof Refused) return error.refusal
    if (error instanceof FileFault) return faultOf(path, error.code)
    const code = error instanceof Error && 'code' in error ? String(error.code) : ''
    const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1]
    if (cause === 'missing' && !existsSync(dirname(path)))
      return refuse(cause, `There is no folder called ${dirname(path)}.`)
    if (cause === 'readOnly' && isHeld(error, path)) return faultOf(path, 'held')
    if (cause) return faultOf(path, cause)
    throw error
  }
}

/** For what may fail with no harm done. */
export function unlessFaulty<T>(work: () => T): T | undefined {
  const result = withFile('', work)
  return isRefusal(result) ? undefined : result
}

/** For reading what is in the file, where any surprise means that the file is not as we left it. */
export function damagedIfThrown<T>(read: () => T): T {
  try {
    return read()
  } catch (cause) {
    throw new FileFault('damaged', { cause })
  }
}
