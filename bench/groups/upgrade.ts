import { MIGRATIONS } from '../../src/main/store/format/migrations'
import { accepted, withOpen } from '../files'
import { longCampaign } from '../long-campaign'
import { timed } from '../sampling'

/** A step that leaves no row as it was. Today's campaigns are then of an older format. */
const copied = (row) => structuredClone(row)
const STEP = {
  character: copied,
  item: copied,
  effect: copied,
  event: (event) => ({ ...event, upgraded: true }),
}

/** Until the first act could be saved: the backup, the upgrade and the new mirror. */
async function upgradeMs(bench, size) {
  const path = await longCampaign(bench, size)
  MIGRATIONS.push(STEP)
  try {
    return (await timed(() => withOpen(path, (file) => accepted(file.obstacle())))).ms
  } finally {
    MIGRATIONS.pop()
  }
}

export async function upgrade(bench) {
  const tenth = { folder: bench.folder, entries: bench.entries / 10 }
  const pair = async (size) => [await upgradeMs(bench, size), await upgradeMs(tenth, size)]
  // To warm up. Each upgrade takes seconds, so one sample of it is enough.
  await upgradeMs(tenth, 8)
  const [what, against] = [bench, tenth].map(({ entries }) => `${entries.toLocaleString('en')} entries`)
  return {
    rows: [{ what: `Upgrading ${what}`, against, goal: 12, small: await pair(8), large: await pair(80) }],
  }
}
