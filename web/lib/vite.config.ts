import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build, defineConfig, type Plugin, type Rolldown } from "vite";

const glueFolder = fileURLToPath(new URL("../../build/wasm/", import.meta.url));
const resolve = { alias: [{ find: /^#wasm\/(\w+)$/, replacement: `${glueFolder}$1.js` }] };

/** Emscripten's glue can find its .wasm file for itself, and Vite would embed a copy for it. It is given the bytes instead. */
const glueWithoutUrls = (): Plugin => ({
  name: "glue-without-urls",
  enforce: "pre",
  transform: (code, id) =>
    id.startsWith(glueFolder) ? { code: code.replaceAll("import.meta.url", '""'), map: null } : null,
});

/** pdf.js has no option for this. See documents/pdf-unpacking.ts. */
const boundedPdfUnpacking = (): Plugin => ({
  name: "bounded-pdf-unpacking",
  enforce: "pre",
  transform(code, id) {
    if (!id.endsWith("/pdf.worker.mjs")) return null;
    const bounded = code.replace(/ensureBuffer\(requested\) \{\n/, "$& globalThis.checkUnpackedSize(requested);");
    if (bounded === code) throw new Error("pdf.js no longer enlarges its buffers in ensureBuffer");
    return { code: bounded, map: null };
  },
});

/**
 * `import source from "./x.worker.js?script"` gives that module and all that it imports as one string.
 * A string starts a worker from a blob: URL and in Node alike, and no user's bundler can split it or lose track of it.
 */
const workerScripts = (): Plugin => ({
  name: "worker-scripts",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?script")) return null;
    const entry = id.slice(0, -"?script".length);
    const [result] = (await build({
      configFile: false,
      logLevel: "warn",
      resolve,
      plugins: [glueWithoutUrls(), boundedPdfUnpacking()],
      // Libraries then act in Node as they do in a browser, and reach for no files.
      define: { process: "undefined", "import.meta.url": '""' },
      build: {
        write: false,
        target: "es2022",
        license: { fileName: `licenses/${basename(entry, ".ts")}.md` },
        lib: { entry, formats: ["iife"], name: "worker" },
      },
    })) as Rolldown.RolldownOutput[];
    if (!result) throw new Error(`${entry} gave no output`);
    const [script, ...assets] = result.output;
    for (const asset of assets) {
      if (asset.type === "asset") this.emitFile({ type: "asset", fileName: asset.fileName, source: asset.source });
    }
    return `export default ${JSON.stringify(script.code)};`;
  },
});

export default defineConfig({
  base: "./",
  resolve,
  plugins: [glueWithoutUrls(), workerScripts()],
  build: {
    outDir: "../../build/package",
    emptyOutDir: true,
    target: "es2022",
    lib: { entry: { index: "index.ts", read: "read.ts" }, formats: ["es"] },
    rolldownOptions: { output: { chunkFileNames: "[name].js" } },
  },
});
