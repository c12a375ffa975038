// Run from the project's folder, so that the book's own scripts are covered too.

import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['book/theme/**'], languageOptions: { sourceType: 'script' } },
  { files: ['code/site/browser/{tests,tools}/**'], languageOptions: { globals: globals.node } },
];
