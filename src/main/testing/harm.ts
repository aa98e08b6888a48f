import { chmodSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'

/** Changes one byte of the blob or text that `sql` selects, where it lies in the file. */
export function spoil(path, sql) {
  const db = new Database(path, { readonly: true })
  const value = Buffer.from(db.prepare(sql).pluck().get())
  db.close()
  const bytes = readFileSync(path)
  for (let at = bytes.indexOf(value); at >= 0; at = bytes.indexOf(value, at + 1)) bytes[at] = 0x07
  writeFileSync(path, bytes)
}

/** Makes it impossible to write a backup. Gives what mends that. */
export function blockBackups(home) {
  const folder = join(home, 'backups')
  renameSync(folder, `${folder}.away`)
  writeFileSync(folder, '')
  return () => {
    rmSync(folder)
    renameSync(`${folder}.away`, folder)
  }
}

/** Makes a file read-only, even for root. Gives what mends that. */
export function makeReadOnly(path, folder) {
  const isRoot = process.getuid() === 0
  chmodSync(folder, 0o777)
  chmodSync(path, 0o444)
  if (isRoot) process.seteuid(65534)
  const regain = () => isRoot && process.seteuid(0)
  onTestFinished(regain)
  return () => {
    regain()
    chmodSync(path, 0o644)
  }
}
