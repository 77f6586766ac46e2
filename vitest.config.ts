import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/{cli,package,workspace}/**/*.test.ts"],
    // The package is tested as Node loads it, not as Vite would transform it.
    server: { deps: { external: [/build\/package\//] } },
    // Many tests train a model, and a busy machine is no failure.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
