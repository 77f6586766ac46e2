import { parseDocument, DomUtils } from "htmlparser2";
import { expect, test } from "vitest";
import { madeUp } from "./made-up.js";
import {
  acts,
  expectRefusal,
  fixture,
  info,
  jsonLines,
  model,
  pandect,
  predict,
  succeed,
  train,
  write,
} from "./pandect.js";

const { rows, act } = madeUp(5);
const corpus = write("train.jsonl", jsonLines(rows(90, ["fish", "tax", "waste"])));
const [fish, tax] = ["http://example.org/topics?id=1&v=2", "urn:made-up:tax"];
const table = write("labels.csv", `id,name,uri\nfish,Fish <& chips>,${fish}\ntax,Tax,<${tax}>\nwaste,Waste,\n`);
train("--data", corpus, "--labels", table, "--out", "model");

const texts = [`=${act("fish")}\r\n\t${act("fish")}`, `"${act("tax")}`, act("waste"), "?!"];
const documents = write("new.jsonl", jsonLines(texts.map((text, at) => ({ id: `<b>\u0001&${at}`, text }))));
const printed = (format: string) =>
  succeed(["predict", "--model", "model", "--data", documents, "--always-assign", "--format", format]);
const urisOf = (file: string) =>
  Object.fromEntries(
    predict(file, write("a.txt", `${act("fish")} mines`), "--top", "9")[0].labels.map(({ id, uri }) => [id, uri]),
  );

test("a label keeps its URI through --from, which can give it another", () => {
  expect(urisOf("model")).toEqual({ fish, tax, waste: undefined });
  const more = write("more.csv", "id,uri\nwaste,urn:made-up:waste\nmines,urn:made-up:mines\n");
  succeed(["train", "--from", "model", "--labels", more, "--out", "later"]);
  expect(urisOf("later")).toEqual({ fish, tax, waste: "urn:made-up:waste", mines: "urn:made-up:mines" });
});

test.for([
  ["names.csv", "name;URI\nfish;urn:x:fish\ntax;urn:x:tax\n"],
  ["annif.tsv", "<urn:x:fish>\tFisheries\n<urn:x:tax>\tTaxation\n"],
  ["skos.ttl", "@prefix : <http://www.w3.org/2004/02/skos/core#>. <urn:x:fish> a :Concept. <urn:x:tax> a :Concept."],
])("%s gives URIs", ([name, content]) => {
  train("--data", corpus, "--labels", write(name, content), "--out", "other");
  expect(urisOf("other")).toMatchObject({ fish: "urn:x:fish", tax: "urn:x:tax" });
});

test("a cell that is no URI is refused, and a URI with an excluded name is left out", () => {
  const bad = write("bad.csv", "id,uri\nfish,urn:x:fish\ntax,see above\n");
  expectRefusal(
    ["train", "--data", corpus, "--labels", bad, "--out", "x"],
    'bad.csv: line 3: "see above" is not a URI',
  );
  const { stderr } = train(
    "--data",
    corpus,
    "--labels",
    table,
    "--exclude-words",
    write("names.txt", "example"),
    "--out",
    "less",
  );
  expect(stderr).toContain("1 URI with an excluded name left out");
  expect(urisOf("less")).toEqual({ fish: undefined, tax, waste: undefined });
});

test("Annif's TSV has a line for each document, and is read back as a corpus", () => {
  const { stdout, stderr } = printed("annif");
  expect(stdout.split("\n")).toEqual([
    `'${texts[0].replace("\r\n\t", " ")}\t<${fish}>`,
    `'${texts[1]}\t<${tax}>`,
    `${texts[2]}\t`,
    "?!\t",
    "",
  ]);
  expect(stderr).toContain("1 assigned label with no URI left out");
  train("--data", write("annif-corpus.tsv", stdout), "--min-df", "1", "--out", "again");
  expect(info("again").documents).toBe(2);
  expect(urisOf("again")).toEqual({ [fish]: fish, [tax]: tax });
});

test("Annif's TSV is refused for a model with no URIs", () => {
  expectRefusal(
    ["predict", "--model", model, "--data", acts, "--format", "annif"],
    "needs URIs, and the model's labels have none",
  );
});

test("Dublin Core holds ids and names as text, and is whole even if a file cannot be read", () => {
  const xml = printed("dublin-core").stdout;
  const all = (name: string) => DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));
  expect(all("dcterms:identifier").map((element) => DomUtils.textContent(element))).toEqual(
    [0, 1, 2, 3].map((at) => `<b> &${at}`),
  );
  expect(all("dcterms:subject").map((element) => DomUtils.textContent(element))).toEqual([
    "Fish <& chips>",
    "Tax",
    "Waste",
  ]);
  expect(all("rdf:Description").flatMap(({ attribs }) => attribs["rdf:about"] ?? [])).toEqual([fish, tax]);
  // This reader is strict, and would refuse XML that is not well formed.
  expect(pandect(["train", "--labels", write("out.rdf", xml), "--out", "x"]).stderr).toContain(
    "holds no SKOS concepts",
  );

  const failed = pandect(["predict", "--model", "model", "missing.txt", "--format", "dublin-core"]);
  expect([failed.status, failed.stdout.endsWith("</rdf:RDF>\n")]).toEqual([1, true]);
});

test("CSV has the URIs after the other columns, and only for a model that has some", () => {
  const [header, first] = printed("csv").stdout.split("\n");
  expect(header).toBe("id,labels,names,top_labels,top_names,top_scores,reason,uris,top_uris");
  expect(first.split(",").at(-2)).toBe(fish);
  const plain = succeed(["predict", "--model", fixture("format-1/svm.pandect"), "a.txt", "--format", "csv"]).stdout;
  expect(plain).toMatch(/^id,.*,reason\n/);
});
