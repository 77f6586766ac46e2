import { readFileSync } from "node:fs";
import { learn, load, train } from "pandect";
import { writeAnnif, writeDublinCore } from "pandect/read";
import { afterAll, expect, test } from "vitest";
import { eurovocFile, fishing, lexiconFile as lexicon, pile } from "../cli/foreign.js";
import { jsonLines, pandect, Workshop } from "./models.js";
import { sparseFile, transformerFile } from "./transformer.js";

const workshop = new Workshop();
afterAll(() => {
  workshop.remove();
});

const topics = [
  { id: "Fisheries", uri: "urn:made-up:fish" },
  { id: "Taxation", uri: "urn:made-up:tax" },
];

test("other languages are read as on the command line, and evidence suits slice", async () => {
  const classifier = await load(eurovocFile, { lexicon });
  const texts = Object.values(fishing).map((text) => `🐟 ${text}`);
  const native = workshop.predict(eurovocFile, texts, 5, "--lexicon", lexicon, "--language", "de");
  expect(classifier.languages).toHaveLength(24);
  for (const [at, text] of texts.entries()) {
    const { labels, language } = await classifier.classify(text, { explain: true, language: "de" });
    expect(language).toBe([undefined, "fr", "nl", "el"][at]);
    expect(labels).toMatchObject(
      native[at].labels.map((label) => ({ ...label, score: expect.closeTo(label.score, 4) })),
    );
    for (const piece of labels[0].evidence!) expect(text.slice(piece.start, piece.end)).toBe(piece.text);
  }
});

test("a fused transformer reads through it", async () => {
  const classifier = await load(transformerFile, { fuse: sparseFile, lexicon });
  const [native] = workshop.predict(transformerFile, [fishing.nl], 5, "--fuse", sparseFile, "--lexicon", lexicon);
  const { language, labels } = await classifier.classify(fishing.nl);
  classifier.close();
  expect([language, labels[0].score]).toEqual(["nl", expect.closeTo(native.labels[0].score, 4)]);
});

test("without it, a foreign text and a foreign name both offer it", async () => {
  const classifier = await load(eurovocFile);
  expect(await classifier.classify(fishing.fr)).toMatchObject({
    need: "lexicon",
    reason: expect.stringContaining("give lexicon"),
  });
  await expect(classifier.topics({ language: "fi" })).rejects.toThrow("give lexicon eu-languages");
});

test("a file of the wrong kind, or a cut one, is named", async () => {
  await expect(load(lexicon)).rejects.toThrow("eu-languages.pandect: this is a lexicon, not a model");
  await expect(load(sparseFile, { lexicon: sparseFile })).rejects.toThrow(
    "svm.pandect: this is a model, not a lexicon",
  );
  await expect(load(sparseFile, { lexicon: readFileSync(lexicon).subarray(0, 999) })).rejects.toThrow(
    "the lexicon is damaged",
  );
});

test("English categories sort a foreign pile, and so does the model that they become", async () => {
  const documents = Object.entries(pile).map(([key, text]) => ({ key, text }));
  const [learner, without] = await Promise.all([learn({ topics, lexicon }), learn({ topics })]);
  await Promise.all([learner.add(documents), without.add(documents)]);
  const sorted = await learner.sort();
  expect(sorted.map(({ labels, language }) => `${labels[0].id}-${language}.txt`)).toEqual(Object.keys(pile).sort());
  expect(sorted[0].labels[0].uri).toBe("urn:made-up:fish");
  expect((await without.sort()).some(({ need }) => need === "lexicon")).toBe(true);

  const trained = await train([], { topics, lexicon, unlabelled: Object.values(pile) });
  for (const classifier of [
    learner,
    await load((await learner.model()).model, { lexicon }),
    await load(trained.model, { lexicon }),
  ]) {
    const { labels, language } = await classifier.classify(fishing.el, { explain: true });
    expect([language, labels[0].id]).toEqual(["el", "Fisheries"]);
    expect(fishing.el).toContain(labels[0].evidence![0].text);
  }
  for (const own of [learner, without]) own.close();
});

test("the writers for catalogues give what the command line does", async () => {
  const { model } = await train([], { topics });
  const classifier = await load(model);
  const documents = [fishing.en, "=A tax\non income"].map((text, at) => ({ id: `a & ${at}`, text }));
  const records = await Promise.all(
    documents.map(async (own) => ({ ...own, ...(await classifier.classify(own.text)) })),
  );
  const inputs = [
    "--model",
    workshop.write("own.pandect", model),
    "--data",
    workshop.write("d.jsonl", jsonLines(documents)),
  ];
  const annif = await (await writeAnnif(records)).text();
  expect(annif).toContain("stopped.\t<urn:made-up:fish>\n");
  expect(annif).toBe(pandect("predict", ...inputs, "--format", "annif"));
  expect(await (await writeDublinCore(records)).text()).toBe(pandect("predict", ...inputs, "--format", "dublin-core"));
  await expect(writeAnnif([{ text: "cod", labels: [{ name: "fish" }] }])).rejects.toThrow("needs URIs");
});
