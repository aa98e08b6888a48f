import { arch, availableParallelism, cpus, loadavg, totalmem, type } from 'node:os'
import { productPragmas } from './bare-commit'
import { launchChromium } from './key-to-paint'

export async function machine(bench, dir) {
  const browser = await launchChromium()
  const chromium = browser.version()
  await browser.close()
  const model = cpus()[0]?.model.replace(/^unknown$/, '')
  return (
    `${availableParallelism()} cores of ${model || arch()}, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}, ` +
    `load ${loadavg()[0].toFixed(1)}; Node ${process.versions.node}; Chromium ${chromium}; ` +
    `files in ${dir} (${productPragmas(bench).join(', ')}).`
  )
}
