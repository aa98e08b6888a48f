import type { Delivery, ExportedFile } from '@shared/api'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'

function download({ name, mime, text }: ExportedFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: mime }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  URL.revokeObjectURL(href)
}

/** Finishes an export: the desktop has saved it, while a browser has yet to. */
export function useDelivery(): (delivery: Delivery) => void {
  const screen = useScreen()
  const orders = useOrders()
  return (delivery) => {
    const done = orders.accepted(delivery)
    if (!done || done.kind === 'cancelled') return
    if (done.kind === 'download') download(done.file)
    screen.notice = {
      message: done.kind === 'saved' ? `Saved as ${done.path}` : `Downloaded ${done.file.name}`,
      tone: 'plain',
    }
  }
}
