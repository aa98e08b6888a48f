import { statSync } from 'node:fs'
import { fileOf, inFastFolder, playDays } from '../files'
import { partyOf } from '../play'

const KILOBYTE = 1000

const bytesAnEntry = (size, entries) =>
  inFastFolder((place) => {
    const path = fileOf(place, partyOf(size))
    const before = statSync(path).size
    const played = playDays(path, entries)
    return (statSync(path).size - before) / played
  })

export function growth(bench) {
  const [small, large] = [8, 80].map((size) => [bytesAnEntry(size, bench.samples(2000)), KILOBYTE])
  return { rows: [{ what: 'File growth, an entry', against: '1 KB', unit: 'B', goal: 1, small, large }] }
}
