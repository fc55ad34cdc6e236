import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Imports point one way: server, api, then solver, lexicon and notation, then rules. */
const mayNotImport = (folder, others) => ({
  files: [`src/${folder}/**`],
  rules: { 'no-restricted-imports': ['error', { patterns: others }] },
});

export default defineConfig(
  { ignores: ['dist', 'coverage', 'src/generated'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  mayNotImport('rules', [
    { regex: '^[^.]|/(api|server|notation|lexicon|solver|paths|errors)(/|$)' },
  ]),
  mayNotImport('{notation,lexicon,solver}', ['**/api/**', '**/server/**']),
  mayNotImport('api', ['**/server/**']),
);
