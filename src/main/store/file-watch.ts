import { statSync, type BigIntStats } from 'node:fs'
import { FileFault } from './faults'

/** Tells what has become of the file at a path. SQLite alone would go on with one that is no longer there. */
export class FileWatch {
  private seen: BigIntStats

  constructor(private readonly path: string) {
    this.seen = statSync(path, { bigint: true })
  }

  /** Whether anything has written to it since the last look. Throws if it is not the same file at all. */
  look(): boolean {
    const now = statSync(this.path, { bigint: true, throwIfNoEntry: false })
    if (!now) throw new FileFault('moved')
    if (now.ino !== this.seen.ino) throw new FileFault('replaced')
    const written = now.mtimeNs !== this.seen.mtimeNs || now.size !== this.seen.size
    this.seen = now
    return written
  }
}
