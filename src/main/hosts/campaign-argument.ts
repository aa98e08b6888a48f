import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { EXTENSION } from '../store/disk/file-names'

const SWITCH = '--campaign='

/** Names a campaign to the desktop app, whatever its file is called. */
export function campaignArgument(path: string): string {
  return SWITCH + path
}

/** Chromium adds arguments and reorders them, so a campaign is known by its look and not its place. */
export function findCampaignArgument(argv: string[], workingDir: string): string | undefined {
  const named = argv.find((argument) => argument.startsWith(SWITCH))?.slice(SWITCH.length)
  const path = named ?? argv.find(looksLikeCampaign)
  return path === undefined ? undefined : pathOf(path, workingDir)
}

/** A Linux file manager may hand over a `file://` URL in place of a path. */
export function pathOf(argument: string, workingDir: string): string {
  try {
    return /^file:\//i.test(argument) ? fileURLToPath(argument) : resolve(workingDir, argument)
  } catch {
    // It names no file on this machine, which opening it will say.
    return resolve(workingDir, argument)
  }
}

function looksLikeCampaign(argument: string): boolean {
  return !argument.startsWith('-') && argument.toLowerCase().endsWith(EXTENSION)
}
