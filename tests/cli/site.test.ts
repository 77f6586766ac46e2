import { xxhash3 } from "hash-wasm";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { siteModels } from "../../scripts/site-models.mjs";
import { acts, expectRefusal, fixture, folder, info, model, read, succeed, train, write } from "./pandect";

const page = join(import.meta.dirname, "../../dist");
const site = (out: string, ...models: string[]) => ["site", "--model", ...models, "--out", out];
const filesIn = (path: string) => readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
const manifestOf = (out: string): unknown => JSON.parse(read(`${out}/models.json`).toString());

const listing = (file: string) => ({
  bytes: readFileSync(file).length,
  checksum: expect.stringMatching(/^[0-9a-f]{16}$/),
});
const schemeListing = (file: string) => ({ ...listing(file), scheme_id: info(file).scheme_id });

const ours = "Φόροι #1.pandect";
train("--data", acts, "--title", 'Our "topics"', "--out", ours);

test("a site is the page with the user's models in order, and none of the shipped ones", () => {
  const { stdout, stderr } = succeed(site("fresh", ours, model));
  expect(manifestOf("fresh")).toEqual([
    { file: `models/${ours}`, title: 'Our "topics"', ...schemeListing(join(folder, ours)) },
    { file: "models/svm.pandect", title: "svm.pandect", ...schemeListing(model) },
  ]);
  const code = filesIn(page).filter((file) => !file.startsWith("models/"));
  expect(filesIn(join(folder, "fresh"))).toEqual([...code, `models/${ours}`, "models/svm.pandect"].sort());
  expect(read(`fresh/models/${ours}`)).toEqual(read(ours));
  expect(read("fresh/index.html")).toEqual(readFileSync(join(page, "index.html")));
  expect(stderr).toMatch(/warning: .*gives away words.*--exclude-words/);
  expect(stdout).toBe("");
});

test("a transformer joins the row of the model that it fuses with, and is otherwise a scheme", () => {
  const transformer = fixture("format-1/transformer.pandect");
  const row = { file: "models/transformer.pandect", title: expect.any(String), ...listing(transformer) };
  succeed(site("paired", transformer, model));
  expect(manifestOf("paired")).toEqual([
    { file: "models/svm.pandect", title: "svm.pandect", ...schemeListing(model), companion: row },
  ]);
  expect(read("paired/models/transformer.pandect")).toEqual(readFileSync(transformer));
  succeed(site("apart", transformer, fixture("format-1/bonsai.pandect")));
  expect(manifestOf("apart")).toEqual([
    { ...row, ...schemeListing(transformer), transformer: true },
    expect.objectContaining({ file: "models/bonsai.pandect" }),
  ]);
});

test.each(["svm", "bonsai"])("the page's own build lists a transformer and %s as this command does", async (name) => {
  mkdirSync(join(folder, name));
  const copy = (file: string) => write(`${name}/${file}`, readFileSync(fixture(`format-1/${file}`)));
  succeed(site(`${name}-site`, ...[`${name}.pandect`, "transformer.pandect"].map(copy)));
  write(`${name}/index.html`, "");
  const root = join(folder, name);
  await build({ root, configFile: false, logLevel: "warn", plugins: [siteModels({ folder: root, first: "" })] });
  expect(manifestOf(`${name}/dist`)).toEqual(manifestOf(`${name}-site`));
});

test("a listed checksum is the file's XXH3-64, and models side by side are different schemes", async () => {
  succeed(site("twins", ours, write("twin.pandect", read(ours))));
  const [first, second] = manifestOf("twins") as { checksum: string; scheme_id: string }[];
  expect(first.checksum).toBe(await xxhash3(read(ours)));
  expect(first.scheme_id).not.toBe(second.scheme_id);
});

test("a model that only its owner could read is published as readable as the page", () => {
  chmodSync(join(folder, write("private", read(ours))), 0o600);
  succeed(site("modes", "private"));
  const modeOf = (file: string) => statSync(join(folder, "modes", file)).mode;
  expect(modeOf("models/private.pandect")).toBe(modeOf("models.json"));
});

test("an earlier site is updated, keeps the user's files, and names a model that is still public", () => {
  succeed(site("again", ours));
  write("again/CNAME", "topics.example");
  const { stderr } = succeed(site("again/", model));
  expect(manifestOf("again")).toMatchObject([{ file: "models/svm.pandect" }]);
  expect(read("again/CNAME").toString()).toBe("topics.example");
  expect(stderr).toContain(`again/models/${ours}: the page no longer offers this model`);
});

test("a damaged model changes nothing", () => {
  const cut = write("cut.pandect", read(ours).subarray(0, -1));
  expectRefusal(site("never", model, cut), "cut.pandect: the model is damaged");
  expect(existsSync(join(folder, "never"))).toBe(false);
});

test("another site's page is not replaced", () => {
  mkdirSync(join(folder, "theirs"));
  write("theirs/index.html", "Welcome");
  expectRefusal(site("theirs", model), "theirs/index.html: would be replaced");
  expect(filesIn(join(folder, "theirs"))).toEqual(["index.html"]);
  expect(read("theirs/index.html").toString()).toBe("Welcome");
});

test.each([
  [site("x", model, write("SVM.pandect", read(ours))), "SVM.pandect: another model has the same file name"],
  [site(ours, model), `${ours}: is not a folder`],
  [site("absent/site", model), "absent/site: cannot be written"],
  [site(join(page, "site"), model), "is within the built page"],
  [[...site("x", model), "--page", "absent"], "absent: the page is not here; run npm run build"],
])("refusal %# names its cause", (args, cause) => {
  expectRefusal(args, cause);
});
