/**
 * Dice that the script and the real process can both throw. A face depends only on the die's sides,
 * because a killed process takes with it any count of throws.
 */
export function loadDice(weight) {
  const source = `
    import crypto from 'node:crypto'
    import { syncBuiltinESMExports } from 'node:module'
    crypto.randomInt = (least, beyond) => least + (${weight} % (beyond - least))
    syncBuiltinESMExports()`
  return {
    roll: (sides) => 1 + (weight % sides),
    /** For Node's `--import`: it makes `systemDice` fall as `roll` does. */
    module: `data:text/javascript,${encodeURIComponent(source)}`,
  }
}
