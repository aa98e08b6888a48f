import type { SystemFace } from '../../features/faces/face'

/** The least that a face can be: its row and its sheet are made from its manifest. */
export const noMagicFace: SystemFace = {}
