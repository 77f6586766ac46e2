import { createHash } from "node:crypto";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

/** Builds `sw.js` with the list of the site's code in it, so that any change of the code is a new service worker. */
export const serviceWorker = (): Plugin => ({
  name: "service-worker",
  async writeBundle({ dir: outDir = "" }, bundle) {
    const files = Object.keys(bundle).filter((file) => file.startsWith("assets/"));
    const pagePath = join(outDir, "index.html");
    const page = await readFile(pagePath, "utf8");
    // An asset's name holds a hash of its contents.
    const id = createHash("sha256").update(page).update(files.sort().join()).digest("hex").slice(0, 16);
    const isRuntime = (file: string) => file.startsWith("assets/onnx-");
    const isOcr = (file: string) => file.startsWith("assets/ocr-");
    const lexicon = files.find((file) => file.startsWith("assets/lexicon-"));
    // offline/release.ts reads these.
    const stated = {
      release: id,
      code: files.filter((file) => !isRuntime(file) && !isOcr(file) && file !== lexicon).join(" "),
      runtime: files.filter(isRuntime).join(" "),
      ocr: files.filter(isOcr).join(" "),
      lexicon: lexicon ?? "",
      "lexicon-bytes": lexicon ? (await stat(join(outDir, lexicon))).size : 0,
    };
    const tags = Object.entries(stated).map(
      ([name, value]) => `  <meta name="pandect-${name}" content="${value}" />\n  `,
    );
    await writeFile(pagePath, page.replace("</head>", `${tags.join("")}</head>`));

    const entry = fileURLToPath(new URL("main.ts", import.meta.url));
    await build({
      configFile: false,
      logLevel: "warn",
      publicDir: false,
      define: { RELEASE: JSON.stringify({ id, files }) },
      // Not a module, which older browsers refuse as a service worker.
      build: { outDir, emptyOutDir: false, lib: { entry, name: "worker", formats: ["iife"], fileName: () => "sw.js" } },
    });
  },
});
