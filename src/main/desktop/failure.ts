import { app, dialog } from 'electron'

/** A desktop app has no terminal to complain to, and must not linger as a blank window. */
export function quitWithError(title: string, error: unknown): void {
  dialog.showErrorBox(title, error instanceof Error ? error.message : String(error))
  app.exit(1)
}
