/** What a PCGen character wears. */
import { usualItem, type Worn } from './d20-gear'
import type { Edition } from './d20-rules'
import type { PcgenFile, PcgenLine } from './pcgen-file'

/** In gp. The file does not say what is magic, but nothing cheaper changes a figure. */
const LEAST_MAGIC_PRICE = 500

interface Gear {
  worn?: Worn[]
  strangeArmour: string[]
  uncounted: string[]
}

/** A place's ID is its set's and one number more. Longer ones lie in containers. */
function inUse(file: PcgenFile): { place: string; name: string }[] {
  const set = file('CALCEQUIPSET')[0]?.value ?? '0.1'
  return file('EQUIPSET')
    .filter(({ value, all }) => all('ID')[0]?.replace(/\.\d+$/, '') === set && !/carried$/i.test(value))
    .flatMap(({ value, all }) => all('VALUE').map((name) => ({ place: value, name })))
}

/** A custom item keeps its making, as in `CUSTOMIZATION:[BASEITEM:Full Plate|DATA:EQMOD=STEEL.PLUS1A]`. */
function itemOf(name: string, owned: PcgenLine | undefined, edition: Edition): Worn | undefined {
  const making = owned?.all('DATA')[0] ?? ''
  const [, plus] = /PLUS(\d)[AS]\b/.exec(making) ?? /\+(\d) ~ (?:Armor|Shield)/.exec(making) ?? []
  const made = {
    name,
    ...(plus && { plus: Number(plus) }),
    ...(/MI?THRA?L/i.test(making) && { isMithral: true }),
  }
  return usualItem({ ...made, base: owned?.all('BASEITEM')[0] }, edition) ?? usualItem(made, edition)
}

export function gearOf(file: PcgenFile, edition: Edition): Gear {
  const owned = new Map(file('EQUIPNAME').map((line) => [line.value, line]))
  const used = inUse(file)
  const worn: Worn[] = []
  const strangeArmour: string[] = []
  const uncounted: string[] = []
  for (const { place, name } of used) {
    const item = itemOf(name, owned.get(name), edition)
    const isWeapon = /hands?$|weapon|unarmed|natural/i.test(place) && !/staff of|rod\b/i.test(name)
    const isCheap = Number(owned.get(name)?.all('COST')[0]) < LEAST_MAGIC_PRICE
    const isClothing = /outfit|robe|vestment/i.test(name)
    if (item) worn.push(item)
    else if (/^(armor|shield)$/i.test(place) || (place === 'Body' && !isClothing)) strangeArmour.push(name)
    else if (!isWeapon && !isCheap) uncounted.push(name)
  }
  if (used.length === 0)
    uncounted.push(
      ...[...owned.keys()]
        .filter((name) => itemOf(name, owned.get(name), edition))
        .map((name) => `${name} (not equipped)`),
    )
  return { ...(owned.size + used.length > 0 && { worn }), strangeArmour, uncounted }
}
