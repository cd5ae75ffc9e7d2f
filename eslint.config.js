import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist/", "target/", "pkg/", ".tools/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["www/**", "examples/web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tools/**", "*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  // Tests and benchmarks run in Node and pass functions to the page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
];
