import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { dataRoom, kinds, labelled } from "./data-room.js";
import { assigned, expectRefusal, fixture, info, jsonLines, predict, read, succeed, write } from "./pandect.js";

const names = () => write("names.txt", kinds.join("\n"));
const room = dataRoom(60);
const rows = (documents: object[], name = "rows.jsonl") => write(name, jsonLines(documents));
const pile = (client = "") =>
  rows(
    room.map(({ text }) => ({ text: `${client} ${text}` })),
    "pile.jsonl",
  );
const best = (model: string, documents: { text: string }[]) =>
  predict(model, "--data", rows(documents, "asked.jsonl")).map((row) => row.labels[0]?.id);
const contents = (model: string) => gunzipSync(read(model)).toString("latin1");

describe("from names", () => {
  test.for([[[]], [["--unlabelled"]]])("it finds documents by meaning, and is not sure of them: %s", ([flag]) => {
    succeed(["train", "--labels", names(), ...flag.flatMap((own) => [own, pile()]), "--out", "names"]);
    const fresh = dataRoom(20, 2);
    const answers = predict("names", "--data", rows(fresh), "--explain");
    expect(answers.map(assigned)).toEqual(fresh.map(({ kind }) => [kind]));
    expect(Math.max(...answers.map(({ labels }) => labels[0].score))).toBeLessThanOrEqual(0.55);
    expect(answers[0].labels[0].evidence?.[0].text).toMatch(/tenan|landlord|rent|premises|sublet|occupancy|apartment/);
    expect(info("names")).toMatchObject({ documents: 0, figures: {}, task: "single-label" });
  });

  test("in another language it goes by the names' roots, and holds no vectors", () => {
    const texts = [
      "Σύμβαση μίσθωσης για το ακίνητο",
      "Το δάνειο και οι τόκοι του",
      "Οι όροι του δανείου",
      "Η μίσθωση λήγει",
    ];
    const greek = rows(texts.map((text) => ({ text })));
    succeed(["train", "--labels", write("el.txt", "Μισθώσεις\nΔάνεια"), "--unlabelled", greek, "--out", "greek"]);
    expect(
      best(
        "greek",
        texts.map((text) => ({ text })),
      ),
    ).toEqual(["Μισθώσεις", "Δάνεια", "Δάνεια", "Μισθώσεις"]);
    expect(read("greek").length).toBeLessThan(20_000);
  });

  test("one name leads even where none suits, so such documents stay unsure", () => {
    succeed(["train", "--labels", write("other.txt", "Fisheries\nAviation"), "--unlabelled", pile(), "--out", "other"]);
    expect(predict("other", "--data", pile()).filter(({ labels }) => labels[0]?.score >= 0.5)).toEqual([]);
  });

  test("a name in every letterhead draws no document to it", () => {
    const headed = room.map(({ text }) => ({ text: `Patents Department. ${text}` }));
    succeed(["train", "--labels", names(), "--unlabelled", rows(headed), "--out", "headed"]);
    expect(best("headed", headed)).toEqual(room.map(({ kind }) => kind));
  });

  test("a name is not found in a word that only begins like it", () => {
    const texts = [
      "Le transport par la route",
      "Le transporteur et la route",
      "Le compte de la banque",
      "La transposition et le compte",
    ];
    const french = rows(texts.map((text) => ({ text })));
    succeed(["train", "--labels", write("fr.txt", "Transports\nBanques"), "--unlabelled", french, "--out", "french"]);
    const isSure = predict("french", "--data", french).map(({ labels }) => labels[0]?.score >= 0.5);
    expect(isSure).toEqual([true, true, true, false]);
  });

  test("a description or a synonym tells what a code means", () => {
    const table = "Name;Description;Synonyms\nA1;Renting a flat or an office;\nB2;;borrowing|credit facility";
    succeed(["train", "--labels", write("codes.csv", table), "--out", "codes"]);
    expect(best("codes", dataRoom(4, 3, ["Leases", "Loans"]))).toEqual(["A1", "B2", "A1", "B2"]);
  });

  test("the pile's words are disclosed, and can be left out", () => {
    const train = ["train", "--labels", names(), "--unlabelled", pile("Zyxwell"), "--out", "piled"];
    succeed(train);
    expect(succeed(["info", "piled", "--search", "Zyxwell"]).stdout).toContain("zyxwell");
    expect(succeed([...train, "--exclude-words", write("clients.txt", "Zyxwell")]).stderr).not.toContain(
      "matched nothing",
    );
    expect(contents("piled")).not.toMatch(/yxwell/i);
  });

  test("--several assigns both of a document's labels", () => {
    succeed(["train", "--labels", names(), "--several", "--out", "several"]);
    const both = "Loans and leases: the borrower and the tenant shall pay interest and rent";
    expect(assigned(predict("several", write("both.txt", both))[0])?.toSorted()).toEqual(["Leases", "Loans"]);
  });

  test("a budget with no room for the vectors gives a model without them", () => {
    const { stderr } = succeed(["train", "--data", rows(labelled(room)), "--max-size", "200kB", "--out", "small"]);
    expect(stderr).toContain("no room for word vectors");
    expect(best("small", room)).toEqual(room.map(({ kind }) => kind));
  });

  test.for([
    "Leases\r\n\r\nLaw, crime and family\r\nleases\r\nID\r\n",
    "\uFEFFOur categories:\n1. Leases\n2. Law, crime and family\n3) ID",
    "• Leases\n• Law, crime and family\n• ID",
    'Category\nLeases\n"Law, crime and family"\nID',
    "Leases; Law, crime and family; ID",
    'Leases,,\n"Law, crime and family",,\nID,,',
    'Our data room\n\nCategory\nLeases\n"Law, crime and family"\nID',
    "```text\nLeases\n-----\nLaw, crime and family\nID\n```",
  ])("a list is read as people type it: %j", (list) => {
    succeed(["train", "--labels", write("list.txt", list), "--max-size", "50kB", "--out", "list"]);
    const { labels } = predict("list", write("text.txt", "Leases and crime"))[0];
    expect(labels.map(({ id }) => id).sort()).toEqual(["ID", "Law, crime and family", "Leases"]);
  });

  test("what cannot be learned from is refused with the cause", () => {
    const train = (list: string, ...more: string[]) => [
      "train",
      "--labels",
      write("l.txt", list),
      "--out",
      "no",
      ...more,
    ];
    expectRefusal(train("Leases"), "at least two labels");
    expectRefusal(train("01,Leases\n02,Loans"), "looks like a table");
    expectRefusal(train(Array.from({ length: 501 }, (_, at) => `name ${at}`).join("\n")), "more than 500");
    expectRefusal(train("Leases\nLoans", "--method", "svm"), "no documents to train on");
    expectRefusal(train("Leases\nLoans", "--unlabelled", "absent"), "absent");
    const excluding = ["--unlabelled", pile("Quorvane"), "--exclude-words", write("out.txt", "Quorvane")];
    expectRefusal(train("name,synonyms\nLeases,Quorvane deals\nLoans,", ...excluding), '"Leases" has the other name');
    expectRefusal(["train", "--out", "no"], "--labels", 2);
  });
});

describe("--from", () => {
  const three = labelled(dataRoom(45, 4, ["Leases", "Employment", "Loans"]));
  const patents = (seed: number, client = "") =>
    dataRoom(8, seed, ["Patents"]).map(({ text }) => ({ text: `${client} ${text}`, labels: ["Patents"] }));

  test.for(["auto", "svm", "knn"])("keeps what a %s model knew and its scheme, and adds a label", (method) => {
    succeed(["train", "--data", rows(three), "--method", method, "--title", "Ours", "--out", "first"]);
    succeed(["train", "--from", "first", "--data", rows(patents(5)), "--out", "second"]);
    const fresh = dataRoom(24, 6);
    expect(predict("second", "--data", rows(fresh)).map(assigned)).toEqual(fresh.map(({ kind }) => [kind]));
    const { scheme_id, keeps_documents } = info("first");
    expect(info("second")).toMatchObject({ title: "Ours", scheme_id, documents: 53, figures: {} });
    expect(info("second").keeps_documents).toBe(keeps_documents);
  });

  test("each later version keeps the corrections before it, in place, and hardly grows", () => {
    succeed(["train", "--data", rows(three), "--method", "svm", "--out", "ours"]);
    const lessons = ["Quays harbour mooring berth", "Wills probate heir bequest", "Visas passport border permit"];
    for (const words of lessons) {
      const [label, ...others] = words.split(" ");
      const examples = others.map((word) => ({ text: `${word} of the ${others.join(" ")} ${word}`, labels: [label] }));
      succeed(["train", "--from", "ours", "--data", rows(examples), "--min-df", "1", "--out", "ours"]);
    }
    expect(
      best(
        "ours",
        lessons.map((words) => ({ text: words.replace(/^\S+/, "the") })),
      ),
    ).toEqual(["Quays", "Wills", "Visas"]);
    expect(contents("ours").match(/amended/g)).toHaveLength(1);
  });

  test("a name that was left out stays out, and one that is listed now is taken out", () => {
    const rowsWith = three.map((row) => ({ ...row, text: `Zyxwell Quorvane ${row.text}` }));
    succeed(["train", "--data", rows(rowsWith), "--exclude-words", write("out.txt", "Zyxwell"), "--out", "first"]);
    const more = rows(patents(7, "Zyxwell wwwzyxwells Quorvane"));
    succeed(["train", "--from", "first", "--data", more, "--out", "second"]);
    expect(contents("second")).toMatch(/quorvane/);
    succeed([
      "train",
      "--from",
      "second",
      "--data",
      more,
      "--exclude-words",
      write("out.txt", "Quorvane"),
      "--out",
      "third",
    ]);
    succeed(["train", "--from", "third", "--data", more, "--out", "fourth"]);
    for (const model of ["first", "second"]) expect(contents(model)).not.toMatch(/yxwell/i);
    for (const model of ["third", "fourth"]) expect(contents(model)).not.toMatch(/yxwell|uorvane/i);
    expect(best("fourth", patents(8))).toEqual(Array(8).fill("Patents"));
  });

  test("a shipped model takes a correction, and its other answers stay", () => {
    const texts = [
      "Commission Regulation prohibiting fishing for cod in the Baltic Sea by vessels flying the flag of Sweden",
      "Council Directive on the common system of value added tax as regards the exemption of gold",
    ];
    const ask = (model: string) => predict(model, "--data", rows(texts.map((text) => ({ text })))).map(assigned);
    const [, before] = ask("eu-directory");
    succeed([
      "train",
      "--from",
      "eu-directory",
      "--data",
      rows([{ text: texts[0], labels: ["Ours"] }]),
      "--out",
      "later",
    ]);
    expect(ask("later")[0]).toContain("Ours");
    expect(ask("later")[1]).toEqual(before);
    expect(info("later")).toMatchObject({
      credit: info("eu-directory").credit,
      scheme_id: info("eu-directory").scheme_id,
    });
  });

  test("a network, or nothing to learn, is refused", () => {
    const data = ["--data", rows(three), "--out", "no"];
    expectRefusal(["train", "--from", fixture("format-1/cnn.pandect"), ...data], "a neural network cannot be improved");
    const same = ["--labels", fixture("labels.tsv"), "--out", "no"];
    expectRefusal(["train", "--from", fixture("format-1/svm.pandect"), ...same], "there is nothing to learn");
  });
});
