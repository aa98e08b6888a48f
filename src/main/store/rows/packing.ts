import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { damagedIfThrown } from '../disk/faults'

/** Far above any real entry; a crafted file cannot make us inflate more. */
const MOST_BYTES = 256 * 1024 * 1024

/** Entries are small, so most of the default cost would be in setting up tables and buffers that go unused. */
const SMALL = { memLevel: 4, windowBits: 12, chunkSize: 2048 }

export const pack = (value: unknown): Buffer => deflateRawSync(JSON.stringify(value), SMALL)

export const unpack = (blob: Buffer): unknown =>
  damagedIfThrown((): unknown => JSON.parse(inflateRawSync(blob, { maxOutputLength: MOST_BYTES }).toString()))
