import { useFileDialog } from '@vueuse/core'
import { defineStore } from 'pinia'
import type { Upload } from '@shared/api'
import { useConnection } from '../app/connection'
import { useOrders } from '../app/orders'

async function upload(file: File): Promise<Upload> {
  return { name: file.name, base64: new Uint8Array(await file.arrayBuffer()).toBase64() }
}

export const useImporting = defineStore('importing', () => {
  const connection = useConnection()
  const orders = useOrders()
  const picker = useFileDialog({ reset: true })

  async function take(files: File[]): Promise<void> {
    if (files.length > 0)
      orders.accepted(await connection.ask('import', { files: await Promise.all(files.map(upload)) }))
  }

  picker.onChange((files) => void take([...(files ?? [])]))
  return { choose: () => picker.open() }
})
