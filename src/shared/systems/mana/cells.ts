import { makeList, parseEach, parseWhole, type Value } from '../../base/cells'
import { isRefusal, type Refusal } from '../../base/refusal'

export function parseRanks(text: string): Value<'ranks'> | Refusal {
  if (!/\p{L}/u.test(text)) return parseWhole(text)
  return parseEach(text, /^(.+) (\d+)$/s, 'Spellcraft 8', ([skill = '', ranks]) => ({
    skill,
    ranks: Number(ranks),
  }))
}

export function parseSpellcraft(text: string): Value<'spellcraft'> | Refusal {
  const figure = parseWhole(text.replace(/ ranks?$/i, ''))
  return isRefusal(figure) ? figure : { figure, hasSign: /^[+−-]/.test(text) }
}

export const makeRanks = (ranks: Value<'ranks'>): string =>
  typeof ranks === 'number' ? String(ranks) : makeList(ranks.map((entry) => `${entry.skill} ${entry.ranks}`))

export const parseGems = (text: string): Value<'gems'> | Refusal =>
  parseEach(
    text,
    /^(.+?)\s(\d+|\d{1,3}(?:,\d{3})+)\s?gp(?:\s+(\d+)\s?mana)?(?:\s+(\d+)\s?drawn)?$/is,
    'Opal 60 gp 2 mana 4 drawn',
    ([name = '', value = '', stored = '0', drawn = '0']) => ({
      name: name.trim(),
      value: Number(value.replaceAll(',', '')),
      stored: Number(stored),
      drawn: Number(drawn),
    }),
  )

export const makeGems = (gems: Value<'gems'>): string =>
  makeList(
    gems.map(
      ({ name, value, stored, drawn }) =>
        `${name} ${value} gp${stored ? ` ${stored} mana` : ''}${drawn ? ` ${drawn} drawn` : ''}`,
    ),
  )

export const parseAdders = (text: string): Value<'adders'> | Refusal =>
  parseEach(
    text,
    /^(.+?)\+(\d+)(?:\s+(\d+)\s?used)?$/is,
    'Ring +2 1 used',
    ([name = '', rating, used = '0']) => ({
      name: name.trim(),
      rating: Number(rating),
      used: Number(used),
    }),
  )

export const makeAdders = (adders: Value<'adders'>): string =>
  makeList(adders.map(({ name, rating, used }) => `${name} +${rating}${used ? ` ${used} used` : ''}`))
