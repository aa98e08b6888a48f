import Database from 'better-sqlite3'

export function withDatabase(path, work) {
  const db = new Database(path, { fileMustExist: true })
  try {
    return work(db)
  } finally {
    db.close()
  }
}
