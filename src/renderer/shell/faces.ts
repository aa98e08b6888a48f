import type { Faces } from '../features/faces/face'
import { fudgeFace } from '../systems/fudge/face'
import { manaFace } from '../systems/mana/face'
import { noMagicFace } from '../systems/none/face'

/** The page's one list of the systems. */
export const faces: Faces = {
  mana: manaFace,
  fudge: fudgeFace,
  none: noMagicFace,
}
