import { describe, expect, test } from "vitest";
import { writeFolder } from "./archives";
import { madeUp } from "./made-up";
import { assigned, fixture, jsonLines, model, predict, succeed, train, write } from "./pandect";

const { act } = madeUp(1);
const kinds = [["fish"], ["tax"], ["waste"], ["fish", "tax"], ["tax", "fish"], ["waste", "tax"]] as const;
const rows = Array.from({ length: 36 }, (_, row) => {
  const labels = kinds[row % kinds.length];
  return { text: labels.map(act).join(" "), labels };
});
const mixed = write("mixed.txt", `${act("fish")} ${act("tax")}`);
const namesFor = (trained: string, document = mixed) =>
  predict(trained, document)[0]
    .labels.filter((label) => label.assigned)
    .map(({ name }) => name)
    .sort();

describe("Annif", () => {
  const uri = (label: string) => `http://example.org/subject/${label.length}${label[0]}`;
  const bracketed = (labels: readonly string[]) => labels.map((label) => `<${uri(label)}>`).join(" ");
  const lines = (line: (label: string) => string) => ["fish", "tax", "waste"].map(line).join("\n");
  const skos = "http://www.w3.org/2004/02/skos/core#";
  const vocabularies = [
    write(
      "subjects.ttl",
      lines((label) => `<${uri(label)}> <${skos}prefLabel> "${label}"@en .`),
    ),
    write(
      "subjects.tsv",
      lines((label) => `<${uri(label)}>\t${label}`),
    ),
    write("subjects.csv", `uri,notation,label_fi,label_en\n${lines((label) => `${uri(label)},,x${label},${label}`)}`),
  ];
  const beside = (extension: string, line: (label: string) => string) =>
    Object.fromEntries(
      rows.flatMap(({ text, labels }, row) => [
        [`${row}.txt`, text],
        [`${row}.${extension}`, labels.map(line).join("\n")],
      ]),
    );
  const corpora = [
    write("short.tsv", rows.map(({ text, labels }) => `${text}\t${bracketed(labels)}\n`).join("")),
    write(
      "short.csv",
      `text,subject_uris\n${rows.map(({ text, labels }) => `${text},${bracketed(labels)}\n`).join("")}`,
    ),
    write(
      "short.jsonl",
      jsonLines(rows.map(({ text, labels }) => ({ text, subjects: labels.map((label) => ({ uri: uri(label) })) }))),
    ),
    write("joined.csv", `text,labels\n${rows.map(({ text, labels }) => `${text},"${labels.join(", ")}"\n`).join("")}`),
    writeFolder(
      "with-tsv",
      beside("tsv", (label) => `<${uri(label)}>\t${label}`),
    ),
    writeFolder(
      "with-key",
      beside("key", (label) => label),
    ),
  ];

  test.each(corpora.flatMap((data) => vocabularies.map((labels) => [data, labels])))(
    "%s matches %s",
    (data, labels) => {
      const { stderr } = train("--data", data, "--labels", labels, "--out", "annif.pandect");
      expect(stderr).toContain("multi-label, 36 documents, 3 labels");
      expect(stderr).not.toContain("warning");
      expect(namesFor("annif.pandect")).toEqual(["fish", "tax"]);
    },
  );
});

test("one-hot lists give a label for each place, which a table can name", () => {
  const hot = rows.map(({ text, labels }) => ({
    text,
    label: ["fish", "tax", "waste"].map((name) => Number((labels as readonly string[]).includes(name))),
  }));
  const names = write("places.csv", "id,name\n0,fish\n1,tax\n2,waste\n");
  train("--data", write("hot.json", JSON.stringify(hot, null, 2)), "--labels", names, "--out", "hot.pandect");
  expect(namesFor("hot.pandect")).toEqual(["fish", "tax"]);
});

test("a test file's labels are divided as the model's own show", () => {
  train("--data", write("rows.jsonl", jsonLines(rows)), "--out", "rows.pandect");
  const held = write("held.csv", `text,labels\n${act("fish")} ${act("tax")},fish; tax\n`);
  expect(succeed(["evaluate", "--model", "rows.pandect", "--data", held]).stdout).toContain('"accuracy":100');
});

test.each(["le", "be"])("Excel's Unicode Text is a corpus, in UTF-16%s, whatever --encoding says", (order) => {
  const sheet = `\uFEFFtext\tlabels\r\n${rows.map(({ text, labels }) => `${text}\t${labels.join("|")}\r\n`).join("")}`;
  const little = Buffer.from(sheet, "utf16le");
  const data = write("unicode.txt", order === "be" ? little.swap16() : little);
  expect(train("--data", data, "--encoding", "windows-1252", "--out", "unicode.pandect").stderr).toContain(
    "36 documents",
  );
  expect(predict("unicode.pandect", data)).toHaveLength(36);
});

test("the Hub's EURLEX57K keeps its ids, and its titles lead its texts", () => {
  const [row] = predict(model, "--data", fixture("parquet/hub-eurlex.parquet"));
  const [whole] = predict(model, write("whole.txt", "Order on herring\nQuotas for vessels"));
  expect(row).toEqual({ ...whole, id: "39999R0001" });
  expect(train("--data", fixture("parquet/hub-eurlex.parquet"), "--out", "hub.pandect").stderr).toContain("2 labels");
});

test("LexGLUE's lists of paragraphs are joined", () => {
  const data = fixture("parquet/lexglue.parquet");
  expect(predict(model, "--data", data)[0].labels).toEqual(
    predict(model, write("cod.txt", "cod quotas\nfor vessels"))[0].labels,
  );
  expect(succeed(["evaluate", "--model", model, "--data", data]).stdout).toContain('"accuracy":100');
});

describe("a thesaurus with synonyms and a deprecated concept", () => {
  const thesaurus = write(
    "thesaurus.ttl",
    `@prefix s: <http://www.w3.org/2004/02/skos/core#> . @prefix : <http://example.org/> .
     :fish s:prefLabel "fisheries"@en . :tax s:prefLabel "taxation"@en . :waste s:prefLabel "refuse"@en .
     :bees s:prefLabel "apiculture"@en ; s:altLabel "beekeeping"@en .
     :old s:prefLabel "sealing"@en ; <http://www.w3.org/2002/07/owl#deprecated> true ;
          <http://purl.org/dc/terms/isReplacedBy> :fish .`,
  );
  const data = write("old.jsonl", jsonLines([...rows, { text: act("fish"), labels: ["old"] }]));
  const { stderr } = succeed(["train", "--data", data, "--labels", thesaurus, "--out", "thesaurus.pandect"]);
  const listed = (text: string) => predict("thesaurus.pandect", write("text.txt", text), "--top", "9")[0];

  test("never suggests the concept, and gives its documents to its successor", () => {
    expect(stderr).toContain("1 document with a deprecated label");
    expect(stderr).toContain("37 documents, 4 labels");
    const row = listed(`Sealing ${act("fish")}`);
    expect(row.labels.map(({ id }) => id)).not.toContain("old");
    expect(assigned(row)).toEqual(["fish"]);
  });

  test("takes a synonym for a name", () => {
    const text = act("tax");
    const scoreIn = (own: string) => listed(own).labels.find(({ name }) => name === "apiculture")?.score ?? 0;
    expect(scoreIn(`Beekeeping ${text}`)).toBeGreaterThan(3 * scoreIn(text));
  });
});
