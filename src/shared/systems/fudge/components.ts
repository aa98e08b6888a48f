export const D_A_POUND = 100

/** To a tenth of a pound. */
export const poundsOf = (components: number): number => Math.round((components / D_A_POUND) * 10) / 10
