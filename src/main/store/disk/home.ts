import { resolve } from 'node:path'
import envPaths from 'env-paths'

export const usualHomeFolder = (): string => envPaths('manaboard', { suffix: '' }).data

/** Where Manaboard keeps what is its own: the recent list, samples, and the browser host's campaigns. */
export function homeFolder(): string {
  const chosen = process.env.MANABOARD_HOME
  return chosen ? resolve(chosen) : usualHomeFolder()
}
