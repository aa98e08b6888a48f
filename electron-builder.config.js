const APP_ID = 'local.manaboard.Manaboard'

/** Each system gets the whole list: given only exclusions, electron-builder would pack the entire checkout. */
const filesFor = (platform) => [
  'out/**',
  '!out/main/{.sources,cli.js}',
  'resources/icon.png',
  // Electron has a Node of its own.
  '!**/node_modules/node-linux-*{,/**}',
  '!**/node_modules/{node-addon-api,better-sqlite3/deps,better-sqlite3/src}{,/**}',
  `!**/node_modules/better-sqlite3/prebuilds/!(${platform}-\${arch}).node`,
]

export default {
  appId: APP_ID,
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  // Each system's own format is made from this one.
  icon: 'resources/icon.png',
  // Beside the archive and not in it, so that they can be read.
  extraResources: ['LICENSE', 'NOTICE.md'],
  extraMetadata: {
    // Linux matches a window to its launcher by this name.
    desktopName: `${APP_ID}.desktop`,
    // A .deb cannot be built without a home page. The domain is reserved for examples.
    homepage: 'https://manaboard.example',
  },
  // better-sqlite3 carries binaries that suit any Electron, but none can be loaded from an archive.
  npmRebuild: false,
  asarUnpack: ['**/*.node'],
  publish: null,

  fileAssociations: [
    {
      ext: 'manaboard',
      name: 'Manaboard campaign',
      description: 'Manaboard campaign',
      mimeType: 'application/x-manaboard',
      role: 'Editor',
      rank: 'Owner',
    },
  ],

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
  },

  mac: {
    files: filesFor('darwin'),
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.role-playing-games',
    // Apple silicon runs nothing unsigned. An ad-hoc signature fails the hardened runtime's library check.
    identity: '-',
    hardenedRuntime: false,
  },

  win: { files: filesFor('win32'), target: 'nsis' },
  // electron-builder documents file associations only for an install that serves every user.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },

  linux: {
    files: filesFor('linux'),
    // Only the .deb can install the AppArmor profile that Electron's sandbox needs on Ubuntu 24.04.
    target: ['deb', 'AppImage'],
    category: 'Game;RolePlaying',
    maintainer: 'The Manaboard authors',
    syncDesktopName: true,
  },
  // The launcher's default would turn the sandbox off even where it works.
  appImage: { executableArgs: [] },
  // The default would hand over a campaign on a network share as a URL that only the file manager can open.
  deb: { executableArgs: ['%f'] },
}
