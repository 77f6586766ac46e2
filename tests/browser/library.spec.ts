import { expect } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "../package/models.js";
import { installTarball } from "../package/tarball.js";
import { hostSite } from "./host.js";
import { test } from "./site.js";

const classify = `
  import { load } from "./package/index.js";
  const classifier = await load("models/topics.pandect");
  const { labels } = await classifier.classify("cod herring vessel quota catch");`;

const pages = {
  "a window": `<script type="module">${classify} document.title = labels[0].name;</script>`,
  "a worker": `<script>
    new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => (document.title = data);
  </script>`,
};

for (const [place, body] of Object.entries(pages)) {
  test(`the package classifies in ${place} without a bundler`, async ({ page, site }) => {
    site.offer("topics");
    for (const name of readdirSync(join(root, "build/package")).filter((name) => /\.(js|wasm)$/.test(name))) {
      site.replaced.set(`package/${name}`, { body: readFileSync(join(root, "build/package", name)) });
    }
    site.replaced.set("worker.js", { body: `${classify} postMessage(labels[0].name);` });
    site.replaced.set("index.html", { body });
    await page.goto(site.url);
    await expect(page).toHaveTitle("fisheries");
  });
}

test("a new Vite app classifies with the installed tarball and a shipped model", async ({ page, disk }) => {
  installTarball(disk);
  const program = `
    import { load } from "pandect";
    import modelUrl from "pandect/models/eurovoc.pandect?url";
    const classifier = await load(modelUrl);
    const { labels } = await classifier.classify("Regulation fixing the catch quota for cod in the Baltic Sea");
    document.title = labels.map(({ name }) => name).join(", ");`;
  disk.write("index.html", `<script type="module">${program}</script>`);
  await build({ root: disk.folder, base: "./", configFile: false, logLevel: "warn" });
  const host = await hostSite(join(disk.folder, "dist"));
  await page.goto(host.url);
  await expect(page).toHaveTitle(/fish|catch/);
  host.close();
});
