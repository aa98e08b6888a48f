import { resolve } from 'node:path'
import envPaths from 'env-paths'

/** Where Manaboard keeps what is its own: the recent list, samples, and the browser host's campaigns. */
export function homeFolder(): string {
  const chosen = process.env.MANABOARD_HOME
  return chosen ? resolve(chosen) : envPaths('manaboard', { suffix: '' }).data
}
