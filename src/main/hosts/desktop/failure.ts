import { app, dialog } from 'electron'

export function showError(title: string, error: unknown): void {
  dialog.showErrorBox(title, error instanceof Error ? error.message : String(error))
}

/** A desktop app has no terminal to complain to, and must not linger as a blank window. */
export function quitWithError(title: string, error: unknown): void {
  showError(title, error)
  app.exit(1)
}
