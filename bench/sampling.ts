import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** By nearest rank, so that it is always a figure that was seen. */
export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1]

export const median = (values) => percentile(values, 50)

export const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))

export async function timed(act) {
  const began = performance.now()
  const result = await act()
  return { ms: performance.now() - began, result }
}

/**
 * Takes one sample from each contender in every round, so that the machine's moods fall on all alike,
 * and in a new order, so that none always follows the heaviest. A fifth as many rounds warm up first.
 */
export async function interleave(rounds, contenders) {
  const generator = xoroshiro128plus(1)
  const samples = mapValues(contenders, () => [])
  for (let round = -Math.ceil(rounds / 5); round < rounds; round++) {
    const waiting = Object.keys(contenders)
    while (waiting.length > 0) {
      const [name] = waiting.splice(uniformInt(generator, 0, waiting.length - 1), 1)
      const sample = await contenders[name]()
      if (round >= 0) samples[name].push(sample)
    }
  }
  return samples
}
