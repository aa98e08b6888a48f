import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { damagedIfThrown } from '../disk/faults'

/** Far above any real entry; a crafted file cannot make us inflate more. */
const MOST_BYTES = 256 * 1024 * 1024

/** Entries are small, so most of the default cost would be in setting up tables and buffers that go unused. */
const SMALL = { memLevel: 4, windowBits: 12, chunkSize: 2048 }

/** Starting zlib takes longer than a turn's rules do, and would save little on so few characters. */
const TOO_SHORT_TO_SHRINK = 512

const BLOCK_HEAD = 5

/** Deflate's form for bytes that are left as they are: RFC 1951, section 3.2.4. */
function storedBlock(text: string): Buffer {
  const length = Buffer.byteLength(text)
  const block = Buffer.allocUnsafe(BLOCK_HEAD + length)
  block.writeUInt8(1, 0)
  block.writeUInt16LE(length, 1)
  block.writeUInt16LE(0xffff - length, 3)
  block.write(text, BLOCK_HEAD)
  return block
}

export function pack(value: unknown): Buffer {
  const json = JSON.stringify(value)
  return json.length <= TOO_SHORT_TO_SHRINK ? storedBlock(json) : deflateRawSync(json, SMALL)
}

export const unpack = (blob: Buffer): unknown =>
  damagedIfThrown((): unknown => JSON.parse(inflateRawSync(blob, { maxOutputLength: MOST_BYTES }).toString()))
