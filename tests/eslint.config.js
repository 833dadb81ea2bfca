// Run from the project's root, as scripts/lint does.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build/", "tests/grader/out/", "tests/grader/schema.d.ts"] },
  js.configs.recommended,
  {
    files: ["api/web/**/*.js", "tests/system/playground/*", "tests/support/browser.mjs"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/programs/*.js"], languageOptions: { sourceType: "commonjs" } },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
