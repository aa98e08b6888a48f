import type { Upgrade } from './upgrade'

export const FORMAT_3: Upgrade = {}
