import { provide, type InjectionKey } from 'vue'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Act } from '@shared/kernel/phrase'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import { handed } from '../../ui/handed'

interface Dialog {
  isOnTop: () => boolean
  /** Closes this dialog, whichever is on top by then. */
  close: () => void
  /** Sends the act, and closes this dialog once it is carried out. A form that makes no act gives the reason, which is shown. */
  submit: (act: Act | Refusal) => void
}

const DIALOG: InjectionKey<Dialog> = Symbol('dialog')

export function provideDialog(id: number): void {
  const acts = useActs()
  const screen = useScreen()
  const close = (): void => screen.close(id)
  provide(DIALOG, {
    isOnTop: () => screen.dialogs.at(-1)?.id === id,
    close,
    submit(act) {
      if (isRefusal(act)) acts.complain(act)
      else void acts.submit(act, close)
    },
  })
}

/** The dialog that this component is, or stands in. */
export const useDialog = (): Dialog => handed(DIALOG)
