import { nextTick, type Ref } from 'vue'
import type { AboutThePast } from '@shared/features/quick-entry/past'
import type { Act } from '@shared/kernel/phrase'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import { outcomeNotice } from '../casting/outcome-notice'
import CorrectionDialog from '../corrections/CorrectionDialog.vue'
import { useUndoTo } from '../corrections/undo-to'
import { useDialog } from '../dialogs/dialog'

interface Entering {
  enter: (act: Act, whenDone: () => void) => void
  goBack: (asked: AboutThePast) => Promise<void>
  startAnother: () => void
}

/** Carries out the palette's lines in turn. A quick typist may start the next, and even enter it, before one is answered. */
export function useEntering(typed: Ref<string>): Entering {
  const acts = useActs()
  const dialog = useDialog()
  const screen = useScreen()
  const undoTo = useUndoTo()
  let lineNumber = 0
  let entered: Promise<unknown> = Promise.resolve()
  let earlierLines = entered

  async function submitInTurn(act: Act, whenDone: () => void): Promise<void> {
    const thisLine = lineNumber
    await earlierLines
    await acts.submit(act, (entry) => {
      whenDone()
      if (thisLine === lineNumber) dialog.close()
      if (act.type !== 'undo') screen.notice = outcomeNotice(entry)
    })
  }

  return {
    enter(act, whenDone) {
      entered = Promise.all([entered, submitInTurn(act, whenDone)])
    },
    async goBack(asked) {
      await earlierLines
      if (asked.type === 'undoTo') return undoTo(asked.entry, dialog.close)
      dialog.close()
      await nextTick()
      screen.open(CorrectionDialog, { opened: asked.correction })
    },
    startAnother() {
      lineNumber += 1
      earlierLines = entered
      typed.value = ''
    },
  }
}
