const HEADERS = ['What', 'Against', 'Measured', 'Baseline', 'Ratio', 'Goal', 'Met', 'Party of 80']

const figure = (value, unit) => `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`

export const times = (ratio) => `${ratio.toFixed(2)}×`

/** `small` and `large` are each a figure and its baseline. The goal is for the party of 8. */
function cellsOf({ what, against, unit = 'ms', goal, small: [measured, baseline], large }) {
  const ratio = measured / baseline
  return [
    what,
    against,
    figure(measured, unit),
    figure(baseline, unit),
    times(ratio),
    `≤ ${goal}×`,
    ratio <= goal ? 'yes' : '**no**',
    large ? `${figure(large[0], unit)}, ${times(large[0] / large[1])}` : '',
  ]
}

export const table = (rows) =>
  [HEADERS, HEADERS.map(() => '---'), ...rows.map(cellsOf)]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n')
