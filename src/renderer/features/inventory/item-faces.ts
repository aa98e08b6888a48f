import type { Item } from '@shared/engine/campaign'
import type { Faces, ItemFace, ItemFaces } from '../faces/face'
import ChargedDialog from './ChargedDialog.vue'
import ChargedRow from './ChargedRow.vue'
import GearDialog from './GearDialog.vue'
import GearRow from './GearRow.vue'

const COMMON_FACES: ItemFaces = {
  gear: { called: 'worn item', row: GearRow, dialog: GearDialog },
  charged: { called: 'potion, scroll, wand…', row: ChargedRow, dialog: ChargedDialog },
}

export const COMMON_KINDS = Object.keys(COMMON_FACES) as Item['kind'][]

/** A common one, or from whichever system adds that kind of item. */
export const itemFaceOf = (faces: Faces, kind: Item['kind']): ItemFace | undefined =>
  COMMON_FACES[kind] ?? Object.values(faces).find(({ items }) => items?.[kind])?.items?.[kind]
