import { provide, type InjectionKey } from 'vue'
import type { Act } from '@shared/kernel/phrase'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import { handed } from '../../ui/handed'

interface Dialog {
  isOnTop: () => boolean
  /** Closes this dialog, whichever is on top by then. */
  close: () => void
  /** Sends the act, and closes this dialog once it is carried out. */
  submit: (act: Act) => void
}

const DIALOG: InjectionKey<Dialog> = Symbol('dialog')

export function provideDialog(id: number): void {
  const acts = useActs()
  const screen = useScreen()
  const close = (): void => screen.close(id)
  provide(DIALOG, {
    isOnTop: () => screen.dialogs.at(-1)?.id === id,
    close,
    submit: (act) => void acts.submit(act, close),
  })
}

/** The dialog that this component is, or stands in. */
export const useDialog = (): Dialog => handed(DIALOG)
