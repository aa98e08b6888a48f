// The layers, as they stand at run time. Imports of types alone are ESLint's to judge.
const LAYERS = {
  'src/shared': ['base', 'kernel', 'world', 'systems', 'engine', 'features', 'protocol'],
  'src/main': ['store', 'imports', 'desk', 'hosts'],
  'src/renderer': ['ui', 'state', 'features', 'systems', 'shell'],
}

/** Each layer may import only from those before it. */
const layerRules = Object.entries(LAYERS).flatMap(([root, layers]) =>
  layers.slice(0, -1).map((layer, index) => ({
    name: 'layers',
    severity: 'error',
    from: { path: `^${root}/${layer}/` },
    to: { path: `^${root}/(${layers.slice(index + 1).join('|')})/` },
  })),
)

export default {
  forbidden: [
    ...layerRules,
    { name: 'circle-of-files', severity: 'error', from: {}, to: { circular: true } },
    { name: 'circle-of-folders', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
  ],
  options: {
    includeOnly: '^src/',
    exclude: '\\.test\\.ts$|/testing/',
    tsConfig: { fileName: 'tsconfig.json' },
  },
}
