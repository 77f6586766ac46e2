import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { pageLayers } from "./scripts/toolchain/page-layers.mjs";

export default defineConfig(
  globalIgnores([".toolchain", "build", "dist", "test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["web/app/browser-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { ...globals.browser, ...globals.es2015 } },
    rules: { "no-var": "off" },
  },
  {
    files: ["web/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
  pageLayers(),
);
