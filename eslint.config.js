import { builtinModules } from 'node:module'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const TESTS = ['**/*.test.ts', '**/testing/**']

const folder = (name) => ({ regex: `^(\\.\\./)+${name}(/|$)`, message: `This layer may not use ${name}/.` })
const MAIN = folder('main')
const RENDERER = folder('renderer')
const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'Only main may use Node.' }
const VUE = { regex: '^(vue|pinia|reka-ui|@vueuse/.*)$', message: 'Only the page may use Vue.' }
const ELECTRON = { regex: '^electron(/|$)', message: 'Only desktop/ and the preload may use Electron.' }
const DESKTOP = { regex: '^\\..*/desktop/', message: 'The command line must run without Electron.' }

// One tsconfig serves all three layers, so the compiler cannot tell which globals each one has.
const globalsOnlyIn = (here, elsewhere) => Object.keys(here).filter((name) => !(name in elsewhere))
const DOM_GLOBALS = globalsOnlyIn(globals.browser, globals.node)
const NODE_GLOBALS = globalsOnlyIn(globals.node, globals.browser)

function layer({ files, ignores = [], imports, names = [] }) {
  return {
    files,
    ignores,
    rules: {
      'no-restricted-imports': ['error', { patterns: imports }],
      'no-restricted-globals': ['error', ...names],
    },
  }
}

const SYSTEM_LISTS = ['src/shared/engine/{system-data,systems}.ts', 'src/renderer/shell/faces.ts']
const A_SYSTEM = { regex: '/systems/', message: 'Only the three lists may name a magic system.' }
const ANOTHER_SYSTEM = { regex: '^\\.\\./\\w[\\w-]*/', message: 'A magic system knows of no other.' }
const FROM_ABOVE = {
  regex: '/(engine/(?!(campaign|commands|events|sheets/sheet)$)|features/|protocol/)',
  message: 'From above, take only the assembled types: Campaign, Command, GameEvent, Sheet and their parts.',
}

/** Unlike the rule in `layer`, this one is also for imports of types. */
const naming = (files, ignores, ...patterns) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
})

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The compiler finds undefined names, and knows the types that this rule does not.
    rules: {
      'no-undef': 'off',
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      'vue/no-restricted-static-attribute': [
        'error',
        { key: 'type', value: 'number', message: 'Use NumberField, which drops no typed text.' },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,vue}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeCheckedOnly],
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.vue'],
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Nothing has replaced it for undoing text from a native menu.
      '@typescript-eslint/no-deprecated': ['error', { allow: [{ from: 'lib', name: 'execCommand' }] }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  // The type-checked preset claims every file for its own parser.
  { files: ['**/*.vue'], extends: [vue.configs['flat/base']] },
  {
    rules: {
      eqeqeq: 'error',
      // In Electron `prompt` throws, and `alert` and `confirm` can leave inputs dead.
      'no-alert': 'error',
      // Collections are records keyed by id.
      '@typescript-eslint/no-dynamic-delete': 'off',
    },
  },
  { files: [...TESTS, 'e2e/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },

  layer({ files: ['src/shared/**'], imports: [MAIN, RENDERER, ELECTRON, VUE] }),
  layer({
    files: ['src/shared/**'],
    ignores: TESTS,
    imports: [MAIN, RENDERER, ELECTRON, VUE, NODE],
    names: [...DOM_GLOBALS, ...NODE_GLOBALS, 'fetch', 'localStorage', 'navigator'],
  }),
  layer({ files: ['src/renderer/**'], imports: [MAIN, ELECTRON, NODE], names: NODE_GLOBALS }),
  layer({ files: ['src/main/**'], imports: [RENDERER, VUE, ELECTRON, DESKTOP], names: DOM_GLOBALS }),
  layer({ files: ['src/main/index.ts'], imports: [RENDERER, VUE, ELECTRON], names: DOM_GLOBALS }),
  layer({
    files: ['src/main/hosts/desktop/**', 'src/main/preload.ts'],
    imports: [RENDERER, VUE],
    names: DOM_GLOBALS,
  }),

  naming(['src/**'], [...SYSTEM_LISTS, 'src/*/systems/**'], A_SYSTEM),
  naming(['src/shared/{base,kernel,world}/**'], [], A_SYSTEM, FROM_ABOVE),
  naming(['src/shared/systems/**'], [], ANOTHER_SYSTEM, FROM_ABOVE),
  naming(['src/renderer/systems/**'], [], ANOTHER_SYSTEM),
  {
    files: ['src/**'],
    ignores: [...TESTS, ...SYSTEM_LISTS, 'src/*/systems/**', 'src/shared/engine/upgrades/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Literal[value=/^(mana|fudge)$/]', message: A_SYSTEM.message },
      ],
    },
  },
  prettier,
)
