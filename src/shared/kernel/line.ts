import { parseAmount, type Amount } from '../base/dice-sum'
import { parseLength, type Length } from '../base/duration'
import { LIMITS } from '../base/limits'
import { parseNumber, startedBy, startingWith } from '../base/matching'
import { didYouMean, nameKey, type Named } from '../base/names'
import { refuse, type Refusal } from '../base/refusal'
import { parseTime } from '../base/time-of-day'
import { cutShort, oneOf } from '../base/words'
import type { Campaign } from '../engine/campaign'
import type { MagicSystems } from './system'

/** In words: "1 day 2 h 30 min 6 s". */
const LONGEST_VALUE = 8

interface Word {
  key: string
  start: number
  end: number
}

/** A line as it would read with its last, unfinished part filled in. */
export interface Completion {
  label: string
  line: string
}

/** What a name in a line may stand for. */
export interface Choices<T extends Named> {
  what: string
  /** Groups to try in turn for the start of a name, likeliest first. */
  groups: (readonly T[])[]
  /** Finds a name given in full, for things that have other spellings. */
  lookUp?: (text: string) => T | undefined
}

/**
 * A cursor over one typed line. The first fault is kept and later reads give harmless blanks,
 * so that a phrase reads straight through and its caller checks `problem` once.
 */
export class Line {
  problem: Refusal | undefined
  /** How many words had been understood when the problem arose. */
  understood = 0
  completions: Completion[] = []
  private readonly words: Word[]
  private at = 0

  constructor(
    readonly campaign: Campaign,
    readonly systems: MagicSystems,
    private readonly text: string,
  ) {
    this.words = [...text.matchAll(/,|[^\s,]+/g)].map((match) => ({
      key: nameKey(match[0]),
      start: match.index,
      end: match.index + match[0].length,
    }))
  }

  get done(): boolean {
    return this.problem !== undefined || this.at >= this.words.length
  }

  /** The next word, in lower case, without moving on. */
  peek(): string {
    return this.done ? '' : (this.words[this.at]?.key ?? '')
  }

  /** What is left of the line. */
  get rest(): string {
    return this.slice(this.words.length)
  }

  fail(message: string, code = 'unreadable'): void {
    if (this.problem) return
    this.problem = refuse(code, message)
    this.understood = this.at
  }

  /** Moves past the next word if it is one of these. */
  take<Keyword extends string>(...keywords: Keyword[]): Keyword | undefined {
    const keyword = keywords.find((one) => one === this.peek())
    if (keyword === undefined) this.offer(keywords.filter((one) => /^\p{L}/u.test(one)))
    else this.at++
    return keyword
  }

  /** Like `take`, but the line is at fault if it is none of them. */
  expect<Keyword extends string>(...keywords: Keyword[]): Keyword | undefined {
    const keyword = this.take(...keywords)
    if (!keyword) this.fail(`Expected ${oneOf(keywords)}.`)
    return keyword
  }

  /** Moves past the next few words if `parse` can read them, taking as many as it can. */
  read<T>(parse: (text: string) => T | undefined): T | undefined {
    for (
      let end = Math.min(this.words.length, this.at + LONGEST_VALUE);
      end > this.at && !this.problem;
      end--
    ) {
      const value = parse(this.slice(end))
      if (value === undefined) continue
      this.at = end
      return value
    }
    return undefined
  }

  /** Like `read`, but the line is at fault if there is nothing of the kind. */
  need<T>(what: string, parse: (text: string) => T | undefined): T | undefined {
    const value = this.read(parse)
    if (value === undefined)
      this.fail(`Expected ${what}${this.done ? ' next' : `, not “${this.slice(this.at + 1)}”`}.`)
    return value
  }

  maybeNumber(): number | undefined {
    return this.read(parseNumber)
  }

  number(what = 'a number'): number {
    return this.need(what, parseNumber) ?? 0
  }

  maybeAmount(): Amount | undefined {
    return this.read(parseAmount)
  }

  /** A number, a sum or dice. */
  amount(what: string): Amount {
    return this.need(what, parseAmount) ?? 0
  }

  maybeDuration(): Length | undefined {
    return this.read((text) => parseLength(text, this.campaign.calendar))
  }

  duration(): Length {
    return (
      this.need('a length of time, such as 10m or 1h30m', (text) =>
        parseLength(text, this.campaign.calendar),
      ) ?? 0
    )
  }

  time(): number {
    return this.need('a time, such as 14:00 or dawn', parseTime) ?? 0
  }

  /** A new name: every word up to where the rest of the line matches `until`. */
  name(what: string, until?: Pick<RegExp, 'test'>): string {
    if (this.done) this.fail(`Expected ${what} next.`)
    const stop = this.words.findIndex(
      (word, index) => index > this.at && until?.test(this.text.slice(word.start)),
    )
    const end = stop < 0 ? this.words.length : stop
    const name = this.slice(end)
    this.at = end
    return name
  }

  /**
   * One of `choices`, by its longest name in full, else by an unambiguous start. The name ends at a comma,
   * at the end of the line, or before a word for which `follows` holds.
   */
  choose<T extends Named>(choices: Choices<T>, follows: (word: string) => boolean): T | undefined {
    if (this.problem) return undefined
    const { what, groups, lookUp } = choices
    const all = groups.flat()
    // Only the likeliest group that has anything to offer.
    groups.some((group) => this.offer(group.map(({ name }) => name)))
    const ends = this.endsOfName(follows)
    const byKey = Map.groupBy(all, ({ name }) => nameKey(name))
    const exact = (text: string): T[] => {
      const found = byKey.get(nameKey(text))?.[0] ?? lookUp?.(text)
      return found ? [found] : []
    }
    const partial = groups.map((group) => (text: string) => startingWith(text, group))
    // No name is longer, and trying every end of a long line against every choice is slow.
    const likelyEnds = ends.filter((end) => this.slice(end).length <= LIMITS.nameLength)
    for (const match of [exact, ...partial]) {
      for (const end of likelyEnds) {
        const found = match(this.slice(end))
        if (found.length === 0) continue
        const names = [...new Set(found.map(({ name }) => name))]
        if (names.length > 1)
          this.fail(`“${this.slice(end)}” could be ${oneOf(cutShort(names, 5))}.`, 'ambiguous')
        this.at = end
        return found[0]
      }
    }
    // A whole name and then a stray word, which may be the start of the next keyword.
    const [whole] = exact(this.slice(this.words.length - 1))
    if (whole && this.words.length - 1 > this.at) {
      this.at = this.words.length - 1
      return whole
    }
    const typed = this.slice(ends.at(-1) ?? this.at)
    const hint = didYouMean(
      typed,
      all.map(({ name }) => name),
    )
    this.fail(
      typed ? `There is no ${what} called “${typed}”.${hint}` : `Name the ${what} next.`,
      'unknownName',
    )
    return undefined
  }

  /** One or more of something, parted by commas or "and". */
  list<T>(readOne: () => T | undefined): T[] {
    const found: T[] = []
    do {
      const one = readOne()
      if (one !== undefined) found.push(one)
    } while (this.take(',', 'and'))
    return found
  }

  /** Reads keyword clauses, in any order, each at most once. */
  clauses(readers: Record<string, () => unknown>): void {
    const left = new Map(Object.entries(readers))
    for (let keyword = this.take(...left.keys()); keyword; keyword = this.take(...left.keys())) {
      left.get(keyword)?.()
      left.delete(keyword)
    }
  }

  finish(): void {
    if (!this.done) this.fail(`“${this.slice(this.words.length)}” makes no sense there.`)
  }

  /** Where a name that starts here could end, the furthest first. */
  private endsOfName(follows: (word: string) => boolean): number[] {
    if (this.done) return []
    const beforeKeywords = this.words.flatMap(({ key }, index) =>
      index > this.at && (key === ',' || follows(key)) ? [index] : [],
    )
    return [this.words.length, ...beforeKeywords.reverse()]
  }

  private slice(end: number): string {
    return end > this.at ? this.text.slice(this.words[this.at]?.start, this.words[end - 1]?.end) : ''
  }

  /** Notes which of these the rest of the line could be the start of. */
  offer(labels: readonly string[]): boolean {
    const start = this.words[this.at]?.start ?? this.text.length
    const before = this.text.slice(0, start)
    const typed = this.text.slice(start).trim()
    if (this.problem || /\S$/.test(before)) return false
    const matching = labels.filter(startedBy(typed))
    for (const label of matching)
      if (nameKey(typed) !== nameKey(label)) this.completions.push({ label, line: `${before}${label} ` })
    return matching.length > 0
  }
}
