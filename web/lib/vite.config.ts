import { readFile } from "node:fs/promises";
import { basename, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, defineConfig, type Plugin, type Rolldown } from "vite";

const glueFolder = fileURLToPath(new URL("../../build/wasm/", import.meta.url));
const resolve = {
  alias: [
    { find: /^#wasm\/(\w+)$/, replacement: `${glueFolder}$1.js` },
    // Tesseract's glue asks for these only where it sees Node, which it never does here.
    { find: /^(crypto|fs)$/, replacement: "data:text/javascript,export {}" },
    { find: "iconv-lite", replacement: fileURLToPath(new URL("documents/code-pages.ts", import.meta.url)) },
  ],
};

const isGlue = (id: string) => id.startsWith(glueFolder) || /\/(onnxruntime-web|pdfium)\/dist\//.test(id);

/** Emscripten's glue can find its .wasm file for itself, and Vite would embed a copy for it. It is given the bytes instead. */
const glueWithoutUrls = (): Plugin => ({
  name: "glue-without-urls",
  enforce: "pre",
  transform: (code, id) => (isGlue(id) ? { code: code.replaceAll("import.meta.url", '""'), map: null } : null),
});

/** A module and all that it imports, as one program. The notices of its libraries go into the package. */
async function bundleWorker(context: Rolldown.PluginContext, entry: string): Promise<string> {
  const [result] = (await build({
    configFile: false,
    logLevel: "warn",
    resolve,
    plugins: [glueWithoutUrls()],
    // Libraries then act in Node as they do in a browser, and reach for no files.
    define: { process: "undefined", "import.meta.url": '""' },
    build: {
      write: false,
      target: "es2022",
      license: { fileName: `licenses/${basename(entry, ".ts")}.md` },
      lib: { entry, formats: ["iife"], name: "worker" },
      // ONNX Runtime's package has no licence file, only a notice in a comment.
      rolldownOptions: { output: { comments: { legal: true, annotation: false, jsdoc: false } } },
    },
  })) as Rolldown.RolldownOutput[];
  if (!result) throw new Error(`${entry} gave no output`);
  const [script, ...assets] = result.output;
  for (const asset of assets) {
    if (asset.type === "asset") context.emitFile({ type: "asset", fileName: asset.fileName, source: asset.source });
  }
  return script.code;
}

/**
 * `import source from "./x.worker.js?script"` gives that module and all that it imports as one string.
 * A string starts a worker from a blob: URL and in Node alike, and no user's bundler can split it or lose track of it.
 */
const workerScripts = (): Plugin => ({
  name: "worker-scripts",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?script")) return null;
    return `export default ${JSON.stringify(await bundleWorker(this, id.slice(0, -"?script".length)))};`;
  },
});

/** The site tells by this which files every visitor fetches. */
const familyOf = (path: string) =>
  path.includes("/tesseract") || path.includes("/@tesseract") ? "ocr" : path.includes("/pdfium/") ? "pdf" : "onnx";

/**
 * `import file from "x?packed"` ships a large library gzipped, since a plain host would send four times as much.
 * A worker's program is such a file too: a browser never retries an `import()` that failed.
 * The name does not end in .gz, which some hosts unpack on the way.
 */
const packedFiles = (): Plugin => ({
  name: "packed-files",
  enforce: "pre",
  async resolveId(id, importer) {
    const plain = id.endsWith("?packed") && (await this.resolve(id.slice(0, -"?packed".length), importer));
    return plain ? `${plain.id}?packed` : null;
  },
  async load(id) {
    if (!id.endsWith("?packed")) return null;
    const path = id.slice(0, -"?packed".length);
    const content = path.endsWith(".ts") ? await bundleWorker(this, path) : await readFile(path);
    const source = path.endsWith(".gz") ? content : gzipSync(content);
    const file = this.emitFile({ type: "asset", fileName: `${familyOf(path)}-${parse(path).name}.bin`, source });
    return `export default { url: import.meta.ROLLUP_FILE_URL_${file}, bytes: ${source.length} };`;
  },
});

/** Those of the libraries that are compiled into WebAssembly. */
const compiledLicenses = (): Plugin => ({
  name: "compiled-licenses",
  async generateBundle() {
    for (const fileName of ["licenses/wasm.md", "licenses/onnx-runtime.md", "licenses/pdfium.md", "licenses/ocr.md"]) {
      const source = await readFile(new URL(`../../build/${fileName}`, import.meta.url));
      this.emitFile({ type: "asset", fileName, source });
    }
  },
});

export default defineConfig({
  base: "./",
  resolve,
  plugins: [glueWithoutUrls(), workerScripts(), packedFiles(), compiledLicenses()],
  build: {
    outDir: "../../build/package",
    emptyOutDir: true,
    target: "es2022",
    lib: { entry: { index: "index.ts", read: "read.ts" }, formats: ["es"] },
    rolldownOptions: { output: { chunkFileNames: "[name].js" } },
  },
});
