import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['tests/**', 'benches/*.mjs'], languageOptions: { globals: globals.node } },
  {
    files: ['static/worker-loader.js', 'static/offline.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.worker, wasm_bindgen: 'readonly' } },
  },
];
