const project = (displayName, folders) => ({
  displayName,
  rootDir: require('node:path').join(__dirname, '..'),
  roots: ['<rootDir>/test'],
  testMatch: folders.map((folder) => `<rootDir>/test/${folder}/**/*.test.ts`),
  testEnvironment: '<rootDir>/test/support/environment.js',
  // A global costs a slow call inside Jest's sandbox, and the searches use these in their inner loops.
  sandboxInjectedGlobals: [
    ...['Math', 'Object', 'Array', 'Number', 'String', 'Boolean', 'JSON', 'Map', 'Set', 'Symbol'],
    ...['Infinity', 'RegExp', 'Atomics', 'Int32Array', 'Uint32Array', 'Uint8Array', 'Float64Array'],
  ],
  transform: {
    '\\.ts$': ['ts-jest', { diagnostics: false }],
    '/(@exodus|iconv-lite/dist)/.*\\.js$': [
      'ts-jest',
      {
        diagnostics: false,
        tsconfig: { allowJs: true, module: 'commonjs', target: 'es2023', isolatedModules: true },
      },
    ],
  },
  // A generated client imports its own TypeScript files by their compiled names.
  moduleNameMapper: { '^(\\..*(?:\\.gen|/client/index))\\.js$': '$1' },
  // Node can require these ES modules, but Jest cannot.
  transformIgnorePatterns: ['/node_modules/(?!@exodus/|iconv-lite/dist/)'],
});

module.exports = {
  // This only ends a test that hangs, so it leaves room for a busy machine.
  testTimeout: 600_000,
  // A worker may be slow to exit on a busy machine. The environment finds what is really left open.
  workerGracefulExitTimeout: 60_000,
  // Jest's default leaves a core idle, and some suites mostly wait for processes.
  maxWorkers: Math.min(8, require('node:os').availableParallelism() + 1),
  projects: [
    project('unit', [
      'rules',
      'notation',
      'lexicon',
      'solver',
      'api',
      'server',
      'client',
      'tools',
      'stored',
      'docs',
    ]),
    // Training, whole games, thousands of requests to every route, and the command's many processes.
    project('long', ['long', 'cli']),
    // Reads the independent test data, which is not in the repository.
    project('shared', ['shared']),
    // Needs nginx, redis-server and openssl on the PATH, and Debian's word lists that docs/languages.md names.
    project('deploy', ['deploy']),
    // Needs chromium on the PATH, or its path in CHROMIUM.
    project('web', ['web']),
  ],
};
