import { z } from 'zod'
import { changed, merged } from '../../base/objects'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { newCampaign } from '../../engine/campaign'
import { located, type Row } from '../../engine/sheets/import'
import type { Sheet } from '../../engine/sheets/sheet'
import type { PartySetting } from '../../engine/sheets/transfer'
import { SYSTEMS } from '../../engine/systems'
import { given, statedFields } from '../../world/sheets/sheet'
import { characterInFile, PARTY_VERSION, partyFile, type CharacterInFile } from './party-file'
import { characterJson } from './party-json'
import { upgradeParty } from './upgrade-party'

/** The sheet says how much is not from channeling, and that gives way last. */
function splitConDamage(both: number, { abilityDamage }: Sheet): Sheet {
  const { con = 0, ...others } = abilityDamage ?? {}
  if (con <= both) return { conDamage: both - con }
  return { conDamage: 0, abilityDamage: both > 0 ? { ...others, con: both } : others }
}

/** What the figures at the top of a character say, where they are not just as exported. */
function sheetFromFigures(one: CharacterInFile, exported: CharacterInFile | undefined): Sheet {
  const { activity, away, conDamage, tempHp, nonlethal, negativeLevels } = changed(one, exported)
  const hp = changed(one.hp ?? {}, exported?.hp)
  // After Con damage, the maximum shown is not the sheet's.
  const lostToCon = (exported?.sheet?.maxHp ?? 0) - (exported?.hp?.max ?? 0)
  const ofSystems = Object.values(SYSTEMS).map(
    ({ sheets }) => sheets.fromFigures?.(one, exported ?? {}, one.sheet ?? {}) ?? {},
  )
  const sheet: Sheet = {
    ...merged(ofSystems),
    away,
    tempHp,
    nonlethal,
    negativeLevels,
    ...(conDamage !== undefined && splitConDamage(conDamage, one.sheet ?? {})),
    hp: hp.current,
    maxHp: hp.max === undefined || (one.conDamage && !exported) ? undefined : hp.max + lostToCon,
    activity: activity === 'none' ? undefined : activity,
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
  written: unknown,
): { rows: Row[]; notes: string[]; setting?: PartySetting } | Refusal {
  const upgraded = upgradeParty(written)
  if (isRefusal(upgraded)) return located(source, upgraded)
  const { json } = upgraded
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
