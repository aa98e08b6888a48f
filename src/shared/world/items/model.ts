import { id, name } from '../../base/fields'

/** What every kind of item has. `holder` is null for the party's stash. */
export const itemFields = { id, name, holder: id.nullable() }
