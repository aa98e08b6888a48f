import { createRequire } from 'node:module'

export const NODE_ADVICE =
  `Manaboard needs Node 22.12 or later, and this is Node ${process.versions.node}. ` +
  'Install Node 24 from https://nodejs.org and try again.'

/** On an older Node, better-sqlite3 crashes the process instead of throwing. */
export function isNodeRecentEnough() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  return major > 22 || (major === 22 && minor >= 12)
}

/** The Node binary among the optional dependencies, if this system has one. */
export function findBundledNode() {
  try {
    return createRequire(import.meta.url).resolve(`node-${process.platform}-${process.arch}/bin/node`)
  } catch {
    return undefined
  }
}
