import { useEventListener } from '@vueuse/core'
import { useScreen } from '../../state/screen'
import { isTyping } from '../../ui/keys'
import ImportDialog from './ImportDialog.vue'
import { pastedCells } from './uploads'

/** Files dropped anywhere, and spreadsheet cells pasted anywhere but in a box, start an import. */
export function useDropsAndPastes(): void {
  const screen = useScreen()

  function offer(files: File[]): void {
    if (files.length === 0) return
    // Any other dialog stays beneath, with whatever is typed in it.
    const earlier = screen.dialogs.find(({ component }) => component === ImportDialog)
    if (earlier) screen.close(earlier.id)
    screen.open(ImportDialog, { files })
  }

  // Without these, the window would leave the console to show the dropped file.
  useEventListener('dragover', (event) => event.preventDefault())
  useEventListener('drop', (event) => {
    event.preventDefault()
    offer([...(event.dataTransfer?.files ?? [])])
  })
  useEventListener(document, 'paste', ({ clipboardData }) => {
    const text = clipboardData?.getData('text/plain') ?? ''
    if (!isTyping() && text.includes('\t')) offer([pastedCells(text)])
  })
}
