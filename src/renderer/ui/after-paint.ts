/** More than a frame at 60 Hz. */
export const AFTER_PAINT_MS = 25

/** For work that follows an act and changes nothing in sight, so that the act's own frame does not wait for it. */
export function afterPaint(work: () => void): void {
  setTimeout(work, AFTER_PAINT_MS)
}
