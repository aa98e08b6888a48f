import { mkdirSync } from 'node:fs'
import { app } from 'electron'
import { homeFolder, usualHomeFolder } from '../../store/disk/home'

/**
 * On macOS, Chromium's profile folder differs from the home folder only in case, which the disk ignores.
 * Campaigns and backups must not lie among caches that anyone may clear, so it is the profile that moves.
 */
export function keepProfileOutOfHome(): void {
  const profile = app.getPath('userData')
  const homes = [homeFolder(), usualHomeFolder()]
  if (!homes.some((home) => home.toLowerCase() === profile.toLowerCase())) return
  const apart = `${profile} Window`
  mkdirSync(apart, { recursive: true })
  app.setPath('userData', apart)
  app.setPath('sessionData', apart)
}
