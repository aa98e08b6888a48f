import { dequal } from 'dequal'
import { z } from 'zod'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { newCampaign } from '../../engine/campaign'
import { located, type Row } from '../../engine/sheets/import'
import type { Sheet } from '../../engine/sheets/sheet'
import type { PartySetting } from '../../engine/sheets/transfer'
import { given, statedFields } from '../../world/sheets/sheet'
import { characterInFile, PARTY_VERSION, partyFile, type CharacterInFile } from './party-file'
import { characterJson } from './party-json'

/** The part of `edited` that differs from `original`. Undefined values are as good as absent. */
function changed<T extends object>(edited: T, original: T | undefined): Partial<T> {
  const before = JSON.parse(JSON.stringify(original ?? {})) as Record<string, unknown>
  return Object.fromEntries(
    Object.entries(edited).filter(([key, value]) => !dequal(value, before[key])),
  ) as Partial<T>
}

/** What the figures at the top of a character say, where they are not just as exported. */
function sheetFromFigures(one: CharacterInFile, exported: CharacterInFile | undefined): Sheet {
  const { activity, conDamage, gems, adders } = changed(one, exported)
  const [hp, mana] = [
    changed(one.hp ?? {}, exported?.hp ?? undefined),
    changed(one.mana ?? {}, exported?.mana ?? undefined),
  ]
  // After Con damage, the maximum shown is not the sheet's.
  const lostToCon = (exported?.sheet?.maxHp ?? 0) - (exported?.hp?.max ?? 0)
  const sheet: Sheet = {
    ...changed(one.fudge ?? {}, exported?.fudge ?? undefined),
    ...{ conDamage, hp: hp.current, mana: mana.current, maxMana: mana.max },
    maxHp: hp.max === undefined || (one.conDamage && !exported) ? undefined : hp.max + lostToCon,
    activity: activity === 'none' ? undefined : activity,
    gems: gems?.map(({ name, stored, capacity }) => {
      const known = one.sheet?.gems?.find(
        (gem) => gem.name === name && Math.floor(gem.value / 10) === capacity,
      )
      return { name, stored, value: known?.value ?? capacity * 10, drawn: known?.drawn ?? 0 }
    }),
    adders: adders?.map(({ name, rating, usesLeft }) => ({ name, rating, used: rating - usesLeft })),
  }
  return given(sheet, ...statedFields(sheet))
}

function rowOf(place: string, one: CharacterInFile, setting: PartySetting | undefined): Row {
  const { name, exact, sheet = {} } = one
  const home = exact && {
    ...newCampaign('Exported'),
    ...(setting && { rules: setting.rules, spells: setting.spells }),
    clock: exact.clock,
    items: Object.fromEntries(exact.items.map((item) => [item.id, item])),
  }
  const exported = exact && home && characterJson(home, exact.character)
  const figures = sheetFromFigures(one, exported)
  // The activity in force may come of a fight or a rest, which are not imported.
  if (sheet.activity) delete figures.activity
  return { place, exact, sheet: { ...changed(sheet, exported?.sheet), ...figures, name } }
}

/** Our own JSON, as exported or as a script has edited it. */
export function readPartyJson(
  source: string,
  json: unknown,
): { rows: Row[]; notes: string[]; setting?: PartySetting } | Refusal {
  const version = z.object({ version: z.number() }).safeParse(json).data?.version ?? 0
  if (version > PARTY_VERSION)
    return refuse('newer', `${source} was exported by a newer Manaboard. Update Manaboard to import it.`)
  const file = validate(partyFile.extend({ characters: z.array(z.unknown()) }), json)
  if (isRefusal(file)) return located(source, file)
  if (file.characters.length === 0) return refuse('noRows', `${source} holds no characters.`)

  const rows: Row[] = []
  for (const [index, entry] of file.characters.entries()) {
    const place = `${source}, character ${index + 1}`
    const one = validate(characterInFile, entry)
    if (isRefusal(one)) return located(place, { ...one, field: undefined })
    rows.push(rowOf(place, one, file.setting))
  }
  return {
    rows,
    notes: file.encounter ? ['The fight in progress is not imported.'] : [],
    setting: file.setting,
  }
}
