import type { Upload } from '@shared/protocol/requests'

export const pastedCells = (text: string): File => new File([text], 'Pasted cells')

export async function uploadOf(file: File): Promise<Upload> {
  return { name: file.name, base64: new Uint8Array(await file.arrayBuffer()).toBase64() }
}
