import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Each may import only those after it. Nothing that is shipped imports the tools. */
const LAYERS = [
  'tools',
  'cli.ts',
  'cli',
  'server',
  'api',
  'solver',
  'lexicon',
  'notation',
  'audit',
  'rules',
];
const FEATURES = ['words', 'moves', 'rulings', 'games', 'reference'];

const forbid = (target, from, except) => ({ target: `src/${target}`, from: `src/${from}`, except });

const zones = [
  ...LAYERS.flatMap((layer, at) => LAYERS.slice(at + 1).map((lower) => forbid(lower, layer))),
  ...['solver', 'lexicon', 'notation', 'audit'].map((layer) => forbid(layer, 'generated')),
  ...LAYERS.flatMap((layer) => [
    forbid(layer, 'web'),
    forbid(layer, 'client'),
    forbid(layer, 'local'),
  ]),
  ...FEATURES.map((feature) =>
    forbid(`api/${feature}`, 'api', [feature, 'shared', 'http/job-controller.ts']),
  ),
  forbid('api/http', 'api', ['http', 'shared', 'jobs.ts']),
  forbid('api/shared', 'api', ['shared']),
  // The solver is given word graphs and weights, and knows nothing of the files that they come from.
  forbid('solver', 'lexicon', ['graph']),
  forbid('solver', 'paths.ts'),
  forbid('rules', '', ['rules']),
  forbid('web', '', ['web', 'client', 'notation', 'rules']),
  forbid('client', '', ['client', 'generated/schema.ts']),
  ...['paths.ts', 'errors.ts'].map((file) => forbid(file, '')),
  { target: 'src', from: 'test' },
];

export default defineConfig(
  { ignores: ['dist', 'coverage', 'src/generated', '.wireit'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [
        createNodeResolver({ extensions: ['.ts', '.tsx'], extensionAlias: { '.js': ['.ts'] } }),
      ],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '(^|/)engine/', message: 'Import only src/solver/engine itself.' }] },
      ],
    },
  },
  {
    files: ['src/solver/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
          message: "The solver's mutable state belongs to the engine, and not to a module.",
        },
      ],
    },
  },
  // The rules do no I/O, so they need no package.
  {
    files: ['src/{rules,audit}/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: '^[^.]' }] }] },
  },
);
