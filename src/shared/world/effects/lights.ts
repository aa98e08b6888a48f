import { HOUR } from '../../base/units'

export interface Light {
  name: string
  seconds: number
}

/** How long each burns, by the SRD. A lantern's is for a pint of oil. */
export const LIGHTS: readonly Light[] = [
  { name: 'Torch', seconds: HOUR },
  { name: 'Lantern', seconds: 6 * HOUR },
  { name: 'Sunrod', seconds: 6 * HOUR },
]
