import type { ShowProgress } from '../store/format/progress'

/** On stderr, as stdout may be an export. */
export const printProgress: ShowProgress = ({ words }) => console.error(words)
