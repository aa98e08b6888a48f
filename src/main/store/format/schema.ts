/** "Mana", so that `file` and we can tell a campaign from any other SQLite database. */
export const APPLICATION_ID = 0x4d616e61

/** Format 1. It is never edited: later formats are this and their migrations. */
export const FIRST_SCHEMA = `
-- One JSON row for each character ("characters/c1") and each other top-level key of the campaign.
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

-- One row. "cursor" is the latest entry that stands: history above it is what Redo holds.
CREATE TABLE head (id INTEGER PRIMARY KEY CHECK (id = 1), revision INTEGER NOT NULL, cursor INTEGER NOT NULL) STRICT;
INSERT INTO head VALUES (1, 0, 0);

-- "events" is deflated JSON. The columns after it repeat what searches and filters need.
CREATE TABLE log (
  id INTEGER PRIMARY KEY,
  written INTEGER NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0,
  events BLOB NOT NULL,
  began INTEGER NOT NULL,
  ended INTEGER NOT NULL,
  tags TEXT NOT NULL,
  words TEXT NOT NULL
) STRICT;

-- "patches" is deflated JSON: what redoes the entry, and what undoes it.
CREATE TABLE history (entry INTEGER PRIMARY KEY, act TEXT NOT NULL, patches BLOB NOT NULL) STRICT;
`
