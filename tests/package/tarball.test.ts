import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { drawLines, pdf } from "./documents.js";
import { root, Workshop } from "./models.js";
import { installTarball, runIn } from "./tarball.js";
import { quotas, transformerFile } from "./transformer.js";

const project = new Workshop();
afterAll(() => project.remove());

const run = (program: string, args: string[]) => runIn(project.folder, program, args);

beforeAll(() => installTarball(project));

test("the installed package reads a PDF and classifies it with a shipped model, and Node then exits", () => {
  project.write("act.pdf", pdf([drawLines("Regulation fixing the catch quota for cod and herring in the Baltic Sea")]));
  const program = `
    import { readFileSync } from "node:fs";
    import { load } from "pandect";
    import { readDocuments } from "pandect/read";
    const classifier = await load(import.meta.resolve("pandect/models/eurovoc.pandect"));
    const { documents } = await readDocuments(new File([readFileSync("act.pdf")], "act.pdf"));
    console.log((await classifier.classify(documents[0].text)).labels.map(({ name }) => name).join("\\n"));`;
  expect(run("node", [project.write("main.js", program)]).split("\n")).toContain("Baltic Sea");
});

test("the installed package runs a transformer, and Node then exits", () => {
  const program = `
    import { load } from "pandect";
    const classifier = await load(process.argv[2]);
    console.log((await classifier.classify("${quotas}")).labels[0].name);`;
  expect(run("node", [project.write("neural.js", program), transformerFile])).toBe("Fisheries\n");
});

test("its types accept a right call and refuse a wrong one", () => {
  const program = `
    import { load, train, type Label } from "pandect";
    import { readDocuments } from "pandect/read";
    const { documents } = await readDocuments(new File([], "rows.csv"));
    const { model } = await train(documents.map(({ text, labels = [] }) => ({ text, labels })));
    const classifier = await load(model);
    export const labels: Label[] = (await classifier.classify("cod", { explain: true })).labels;
    // @ts-expect-error The text must be a string.
    await classifier.classify(7);`;
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  expect(run(join(root, "node_modules/.bin/tsc"), [...options, project.write("typed.ts", program)])).toBe("");
});

test("a Vite app that only classifies gets the core, and none of the readers", async () => {
  project.write(
    "index.html",
    '<script type="module">import { load } from "pandect"; await load("m.pandect");</script>',
  );
  await build({ root: project.folder, configFile: false, logLevel: "warn" });
  const assets = join(project.folder, "dist/assets");
  const named = (pattern: RegExp) => readdirSync(assets).filter((name) => pattern.test(name));
  const cores = named(/^core.*\.wasm$/).map((name) => readFileSync(join(assets, name)));
  expect(cores.map((core) => core.equals(readFileSync(join(root, "build/package/core.wasm"))))).toEqual([true]);
  expect(named(/pdf|docx|readers/)).toEqual([]);
});

test("the code that classifies leaves a page 100 KB of the 400 that a first result may need", () => {
  const folder = join(project.folder, "node_modules/pandect/build/package");
  const [, shared] = /^import .* from "\.\/(.*)";$/m.exec(readFileSync(join(folder, "index.js"), "utf8"))!;
  const sizes = ["index.js", shared, "core.wasm"].map((name) => gzipSync(readFileSync(join(folder, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});

test("the package and the site carry the licences of what is compiled into them", () => {
  for (const folder of [join(project.folder, "node_modules/pandect/build/package"), join(root, "dist")]) {
    const text = (name: string) => readFileSync(join(folder, "licenses", name), "utf8");
    for (const library of ["eigen", "flatbuffers", "libhwy", "xxhash", "nlohmann_json", "emscripten", "musl"]) {
      expect(text("wasm.md")).toContain(`\n## ${library}`);
    }
    expect(text("wasm.md")).toContain("Mozilla Public License Version 2.0");
    expect(text("onnx-runtime.md")).toContain("Microsoft Corporation");
  }
});
