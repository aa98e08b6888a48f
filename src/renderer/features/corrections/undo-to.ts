import { count } from '@shared/base/words'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'

/** Redo brings it all back, so nothing is asked first. `then` runs once it is done. */
export function useUndoTo(): (entry: number, then?: () => void) => Promise<void> {
  const acts = useActs()
  const screen = useScreen()
  return (entry, then) =>
    acts.once(async () => {
      const done = await acts.request('undoTo', { entry })
      if (!done) return
      then?.()
      const message = `Undid ${count(done.steps ?? 1, 'act')}, back to #${entry}. Redo brings back one at a time.`
      screen.notice = { message, tone: 'plain' }
    })
}
