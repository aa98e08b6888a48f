import * as fc from 'fast-check'
import { anyNumber, anyOddText, pick, sometimesMutated } from './mutation'

const mostly = (usual, odd) => fc.oneof({ weight: 8, arbitrary: usual }, odd)

/** Requests such as this seat's page would make, and the same gone wrong in every part. */
export function anySeatRequest({ url, view }) {
  const token = new URL(url).pathname.slice(1, -1)
  const named = (list) => mostly(pick('Nobody', ...list.map(({ name }) => name)), anyOddText)
  const targets = fc.array(named(view.targets), { maxLength: 3 })
  const die = fc.option(mostly(anyNumber, anyOddText), { nil: undefined })
  const choice = {
    // Few spells have a choice to make, so they would seldom come up by chance.
    spell: fc.oneof({ weight: 3, arbitrary: named(view.spells) }, pick('Resist Energy', 'Summon Monster I')),
    as: fc.option(mostly(pick('cold', 'FIRE', 'Dog', 'Troll'), anyOddText), { nil: undefined, freq: 2 }),
    options: mostly(pick([]), fc.array(mostly(pick('Empower', 'Quicken'), anyOddText), { maxLength: 25 })),
    targets,
  }
  const proposal = fc.oneof(
    fc.record({ kind: pick('cast'), ...choice, die }),
    fc.record({ kind: pick('item'), item: named(view.items), targets }),
    fc.record({ kind: pick('activity'), activity: mostly(pick('sleep', 'heavy'), anyOddText) }),
    fc.record({ kind: pick('initiative'), die }),
    fc.record({ kind: pick('cast'), ...choice, anyway: pick(true) }),
  )
  const asked = (path, body) =>
    fc.record({
      method: mostly(pick('POST'), pick('GET', 'PUT', 'DELETE', 'OPTIONS')),
      token: mostly(pick(token), pick('', token.slice(1), '0'.repeat(32))),
      path: mostly(
        path,
        anyOddText.map((text) => encodeURIComponent(text.toWellFormed())),
      ),
      body: sometimesMutated(
        mostly(body, fc.jsonValue()).map((value) => JSON.stringify(value)),
        3000,
      ),
    })
  return fc
    .oneof(
      asked(pick('odds'), fc.record(choice)),
      asked(pick('propose'), fc.record({ key: fc.nat().map((key) => `proposal${key}`), proposal })),
      asked(
        pick('api', '', 'pushes', '../api', 'assets/../index.html', 'constructor'),
        pick(
          { type: 'undo' },
          { type: 'state' },
          { type: 'command', command: { type: 'advance', seconds: 60 } },
        ),
      ),
    )
    .map((request) => ({ ...request, admitted: request.token === token }))
}
