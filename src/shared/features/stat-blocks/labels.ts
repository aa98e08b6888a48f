/** The labels of a stat block, in the SRD's table, the adventures' paragraph and the later layout. */
import { CREATURE_TYPES } from '../../world/creatures/defences'

const SIZES = 'Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal'
const TYPES = CREATURE_TYPES.flatMap((type) => [type, type.replace(/\b\w/g, (first) => first.toUpperCase())])
export const SIZE_AND_TYPE = `(?:${SIZES})(?:-[Ss]ized?)? (?:${TYPES.join('|')})\\b`

const NUMBER = '(?=:?\\s*[+-]?\\d)'
const SCORE = '(?= (?:\\d|[—-](?!\\d)))'

/** In order of trial. A pattern that only looks ahead leaves its words in the value. */
const LABELS = {
  kind: `Size(?:/| and )[Tt]ype|(?=(?:[LNC][GNE]? )?${SIZE_AND_TYPE})`,
  cr: `Challenge [Rr]ating|CR${NUMBER}`,
  hitDice: `Hit [Dd]i(?:ce|e)|HD${NUMBER}`,
  hp: `(?:hp|HP|Hit [Pp]oints)${NUMBER}`,
  initiative: `(?:Initiative|Init)${NUMBER}`,
  speed: 'Speed|Spd',
  ac: `(?:Armou?r [Cc]lass|AC)${NUMBER}`,
  other:
    'Base (?:Attack|Atk)(?:/Grapple)?|BAB|Grapple|Grp|Atk Options|(?:Space|Face)(?:/Reach)?|Reach|' +
    'Skills|Feats|Environment|Climate/Terrain|' +
    'Organi[sz]ation|Treasure|Alignment|AL|Advancement|Level Adjustment|Languages|Possessions|Combat Gear|' +
    'Gear|Tactics|XP(?= \\d)|DEFENSE|OFFENSE|TACTICS|STATISTICS|ECOLOGY|(?<=; )(?:Listen|Perception)|' +
    'Aura(?! of)|Spell-[Ll]ike [Aa]bilities(?=:| \\()|(?:\\w+ )?Spells (?:Known|Prepared)',
  prose: 'COMBAT|Combat(?=\\n)|(?=[A-Z][a-z-]+(?: [A-Z][a-z-]+){0,2} \\((?:Ex|Su|Sp)\\)(?::| [A-Z]))',
  fullAttack: '(?:(?:Attack|Atk)(?:/| or | and ))?Full (?:[Aa]ttack|Atk)',
  // A line may break within the name of a feat.
  attack: '(?<!(?:Power|Spring|Flyby|Natural|Whirlwind|Ride-By) )Attacks?|Atk',
  melee: 'Melee',
  ranged: 'Ranged',
  specialAttacks: 'Special (?:[Aa]ttacks?|Actions)|SA',
  defences:
    'Special [Qq]ualit(?:ies|y)|SQ|Senses|Weakness(?:es)?|' +
    '(?=(?:Immune|Resist) |(?:DR|SR) \\d)|(?<=; )(?=(?:fast healing|regeneration) \\d|evasion)',
  saves: `Saves|SV|(?=Fort(?:itude)? [+-]?\\d)`,
  abilities: `Abilities|(?=Str${SCORE})`,
}

export type Label = keyof typeof LABELS

export interface Part {
  /** Absent for the heading, and for prose. */
  label?: Label
  value: string
  /** As it was pasted, label and all. */
  whole: string
}

const NAMES = Object.keys(LABELS) as Label[]
/** A label starts a line or a clause. Only "CR" may follow a name with nothing between. */
const START = '(?<=^|[\\n\\t]|[;:.] | (?=CR \\d))'
const ANY_LABEL = new RegExp(
  `${START}(?:${NAMES.map((name) => `(?<${name}>${LABELS[name].replaceAll(' ', '\\s')})`).join('|')})\\b`,
  'g',
)

/** What is in brackets is never a label: "(1d6 plus poison; Fort 14)". */
const masked = (text: string): string =>
  text.replace(/\((?!(?:Ex|Su|Sp)\))[^()]{0,300}\)/g, (inside) => `(${'_'.repeat(inside.length - 2)})`)

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim()

/** The heading, and then what follows each label. An empty line ends a value, and what is left is prose. */
export function partsOf(text: string): { heading: string; parts: Part[] } {
  const found = [...masked(text).matchAll(ANY_LABEL)]
  const parts = found.flatMap((match, place): Part[] => {
    const label = NAMES.find((name) => match.groups?.[name] !== undefined)
    const stretch = text.slice(match.index, found[place + 1]?.index)
    const rest = stretch.slice(match[0].length).replace(/^[\s:]+/, '')
    const [value = '', ...prose] = rest.split('\n\n')
    const whole = stretch.slice(0, stretch.length - rest.length) + value
    return [
      { label, value: oneLine(value).replace(/ ?[;,]$/, ''), whole: oneLine(whole).replace(/ ?[;,]$/, '') },
      ...prose.map((paragraph) => ({ value: '', whole: oneLine(paragraph) })),
    ]
  })
  return { heading: text.slice(0, found[0]?.index), parts }
}
