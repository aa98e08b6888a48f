/** The same for a code that was revoked and for one that never was, so that it tells nothing. */
export const DEAD_CODE = 'This code no longer works, so ask the GM for a new one.'
