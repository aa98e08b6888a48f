import { spawnSync } from 'node:child_process'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '..')

/** Set-up talks on stderr, which leaves stdout to the program: a script may be reading the URL there. */
export const TO_STDERR = ['ignore', 2, 2]

export function fail(sentence) {
  console.error(sentence)
  process.exit(1)
}

/** Runs a program in the project's folder, and says whether it succeeded. */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0
}

/** npm puts the bundled Node first on the PATH, whichever Node is running this script. */
export function npm(args, options) {
  // On Windows `npm` is a batch file, which cannot be started without a shell.
  const script = process.env.npm_execpath
  return script ? run(process.execPath, [script, ...args], options) : run('npm', args, options)
}
