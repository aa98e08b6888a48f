import { watchSyncEffect } from 'vue'
import { useScreen } from '../../state/screen'

const MARK = 'a result is open'

/** Leaves a mark while a result waits to land. Only a reload ends the page without clearing it. */
export function useUnlandedMark(isWaiting: () => boolean): void {
  watchSyncEffect((onCleanup) => {
    if (!isWaiting()) return
    sessionStorage.setItem(MARK, 'yes')
    onCleanup(() => sessionStorage.removeItem(MARK))
  })
}

/** The table has seen the die, and would otherwise take the spell for cast. */
export function tellOfUnlandedCast(): void {
  if (sessionStorage.getItem(MARK) === null) return
  sessionStorage.removeItem(MARK)
  useScreen().notice = {
    message: 'The page was reloaded before the spell landed. Nothing was spent or changed, so cast it again.',
    tone: 'harm',
  }
}
