import { session } from 'electron'

const PERMISSIONS: ReadonlySet<string> = new Set(['clipboard-sanitized-write', 'fullscreen'])

export function restrictSession(): void {
  const { defaultSession } = session
  // Electron grants every permission unless told otherwise.
  defaultSession.setPermissionCheckHandler((_contents, permission) => PERMISSIONS.has(permission))
  defaultSession.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(PERMISSIONS.has(permission)),
  )
  // The spellchecker downloads a dictionary for each of its languages.
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.setSpellCheckerLanguages([])
}
