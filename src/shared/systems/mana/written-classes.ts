/** Classes as people write them: "Wizard (Evoker)", "Cleric of Pelor", "5th-level elf wizard". */
import { hasName, nameKey, sameName } from '../../base/names'
import { allOf } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import type { Understood } from '../../kernel/column'
import { allDomains } from '../../world/spells/catalogue'
import { classCalled, isKnownClass, isNonCaster } from './class-names'
import { findClass } from './classes'
import type { ManaRules } from './house-rules'
import { LIMITS } from '../../base/limits'

type Written = NonNullable<Sheet['classes']>[number]

const LEVEL = /(?:\b(?:level|lvl|lv|l)\.? ?)?(\d+)(?:st|nd|rd|th)?(?:[ -]?(?:level|lvl)\b\.?)?/gi
const BRACKETS = /[([]([^()[\]]*)[)\]]/g
const JOINING = /^(and|level|lvl|lv|l|-|–)$/i

/** Any other word may make another class of it, as in "Red Wizard" or "Ex-Paladin". */
const DESCRIBING =
  /^((half-?)?(el(f|ven|vish)|orc(ish)?)|half|human|dwar(f|ven|vish)|gnom(e|ish)|halfling|drow|tiefling|aasimar|goblin|kobold|high|wood|gr[ae]y|moon|sun|(fe)?male|specialist|generalist|[lnc][gne]|abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation)$/i

/** In words. */
const LONGEST_NAME = 4

/** The classes in a run of words, and the words that only describe. Undefined if any word is neither. */
function classesAmong(rules: ManaRules, words: string[]): { names: string[]; remarks: string[] } | undefined {
  const names: string[] = []
  const remarks: string[] = []
  const left = [...words]
  const leading = (length: number): string | undefined => classCalled(rules, left.slice(0, length).join(' '))
  while (left.length > 0) {
    let length = Math.min(LONGEST_NAME, left.length)
    while (length > 0 && !leading(length)) length--
    const [word = ''] = left
    const joined = word.split('-').filter(Boolean)
    if (length > 0) names.push(leading(length) ?? '')
    else if (sameName(word, 'of') && names.length > 0) remarks.push(left.splice(0).join(' '))
    else if (DESCRIBING.test(word)) remarks.push(word)
    else if (joined.length > 0 && joined[0] !== word) left.splice(1, 0, ...joined)
    else if (!JOINING.test(word)) return undefined
    left.splice(0, Math.max(1, length))
  }
  return names.length > 0 ? { names: [...new Set(names)], remarks } : undefined
}

/** What one entry stands for. `remarks` are the words beside its classes, which may name domains or classes advanced. */
function readEntry(rules: ManaRules, written: Written): { classes: Written[]; remarks: string[] } {
  const { name, level } = written
  const asWritten = { classes: [written], remarks: [] }
  if (isKnownClass(rules, name)) return asWritten
  const inName = [...name.matchAll(LEVEL)].map(([, digits]) => Number(digits))
  const levels = level === undefined ? inName : [...inName, level]
  if (levels.some((one) => one < 1 || one > LIMITS.classLevel)) return asWritten
  const unlevelled = name.replace(LEVEL, ' ').replace(/\(\s*\)|\[\s*\]/g, '')
  const bracketed = [...unlevelled.matchAll(BRACKETS)].flatMap(([, inside = '']) =>
    inside.split(/[,;/&]| and /).flatMap((one) => one.trim() || []),
  )
  const found = classesAmong(rules, unlevelled.replace(BRACKETS, ' ').match(/[^\s,;:.&+]+/g) ?? [])
  if (found && [0, found.names.length].includes(levels.length)) {
    const classes = found.names.map((one, at) => ({ ...written, name: one, level: levels[at] }))
    return { classes, remarks: [...found.remarks, ...bracketed] }
  }
  const hasOwnLevel = level === undefined && levels.length === 1 && /\p{L}/u.test(unlevelled)
  return hasOwnLevel
    ? { classes: [{ ...written, name: unlevelled.trim(), level: levels[0] }], remarks: [] }
    : asWritten
}

/** Brackets after a prestige class name what it advances. After any other class they are remarks. */
function withAdvances(
  rules: ManaRules,
  one: Written,
  remarks: string[],
): { one: Written; remarks: string[] } {
  const casterCalled = (word: string): string | undefined =>
    findClass(rules, word) ? word : findClass(rules, classCalled(rules, word) ?? '')?.name
  const { advances, ...bare } = one
  if (findClass(rules, one.name) ?? isNonCaster(one.name)) {
    const isClaim = advances?.every((word) => findClass(rules, word) && !sameName(word, one.name))
    return isClaim ? { one, remarks } : { one: bare, remarks: [...remarks, ...(advances ?? [])] }
  }
  const advanced =
    advances?.map((word) => casterCalled(word) ?? word) ?? remarks.flatMap((word) => casterCalled(word) ?? [])
  return {
    one: (advances ?? advanced.length > 0) ? { ...bare, advances: advanced } : bare,
    remarks: remarks.filter((word) => !casterCalled(word)),
  }
}

const wordsFor = ({ name, level }: Written): string => (level === undefined ? name : `${name} ${level}`)

export function understandClasses(campaign: Campaign, sheet: Sheet): Understood {
  if (!sheet.classes) return { sheet, notes: [] }
  const rules = campaign.rules.mana
  const classes: Written[] = []
  const domains: string[] = []
  const notes: string[] = []
  for (const written of sheet.classes) {
    const read = readEntry(rules, written)
    const others = [...classes, ...sheet.classes.filter((other) => other !== written)].map(({ name }) => name)
    // Beside a Wizard, a "Wizard of the Tower" is a prestige class.
    const isAnother = / of /i.test(written.name) && read.classes.some(({ name }) => hasName(others, name))
    const entry = isAnother ? { classes: [written], remarks: [] } : read
    const meant = entry.classes.map((one) => withAdvances(rules, one, entry.remarks))
    const remarks = [...new Set(meant.flatMap((one) => one.remarks))]
    const takesDomains = !sheet.domains && meant.some(({ one }) => findClass(rules, one.name)?.domains)
    const domainCalled = (word: string): string | undefined =>
      takesDomains
        ? allDomains(campaign).find(
            (one) => nameKey(one) === nameKey(word).replace(/^domains?:? | domains?$/, ''),
          )
        : undefined
    const own = remarks.flatMap((word) => domainCalled(word) ?? [])
    const leftOut = remarks.filter((word) => !domainCalled(word)).map((word) => `“${word}”`)
    classes.push(...meant.map(({ one }) => one))
    domains.push(...own)
    if (remarks.length === 0 && meant.every(({ one }) => one.name === written.name)) continue
    const as = meant.map(({ one }) => wordsFor(one)).join(' / ')
    const withDomains = own.length > 0 ? `, with the ${allOf(own)} domain${own.length > 1 ? 's' : ''}` : ''
    const without = leftOut.length > 0 ? `, leaving out ${allOf(leftOut)}` : ''
    notes.push(`“${wordsFor(written)}” is read as ${as}${withDomains}${without}.`)
  }
  return { sheet: { ...sheet, classes, ...(domains.length > 0 && { domains }) }, notes }
}
