import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const coreGlue = fileURLToPath(new URL("../../build/wasm/core.js", import.meta.url));

/** Emscripten's glue can find core.wasm for itself, and Vite would embed a copy for it. It is given the bytes instead. */
const glueWithoutUrls = (): Plugin => ({
  name: "glue-without-urls",
  enforce: "pre",
  transform: (code, id) => (id === coreGlue ? { code: code.replaceAll("import.meta.url", '""'), map: null } : null),
});

export default defineConfig({
  base: "./",
  resolve: { alias: { "#core": coreGlue } },
  plugins: [glueWithoutUrls()],
  worker: { plugins: () => [glueWithoutUrls()] },
  build: {
    outDir: "../../build/package",
    emptyOutDir: true,
    target: "es2022",
    lib: { entry: "index.ts", formats: ["es"], fileName: "index" },
    rolldownOptions: { output: { chunkFileNames: "[name].js" } },
  },
});
