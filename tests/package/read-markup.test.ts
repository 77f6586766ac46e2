import { expect, test } from "vitest";
import { write } from "../cli/pandect.js";
import { readBoth, textInBoth } from "./both-builds.js";
import { read, stored, workbook } from "./documents.js";

test.each([
  ["an element left open in a menu", "<nav><ul><li><span>tax</nav><p>eel traps"],
  ["deleted and hidden words", '<p>eel <del>tax </del><span style="mso-hide:all">tax </span><ins>traps</ins>'],
  ["a hidden paragraph that the next one ends", "<p hidden>tax<p>eel traps"],
  ["XHTML's empty elements", '<script src="x"/><textarea/><p>eel<img hidden> traps</p>'],
  ["more unclosed items than the limit on nesting", `<ul>${"<li>".repeat(3000)}eel traps</ul>`],
])("a web page with %s gives what a reader sees", async (_, page) => {
  expect(await textInBoth("act.html", page)).toBe("eel traps");
});

test.each([
  ["act.html", Buffer.from('<meta charset="windows-1253"><p>\xed\xfc\xec\xef\xf2', "latin1")],
  [
    "act.html",
    Buffer.from("<meta content='text/html; charset=ISO-8859-7' http-equiv=content-type>\xed\xfc\xec\xef\xf2", "latin1"),
  ],
  ["act.html", Buffer.from("<meta charset=windows-1252><p>νόμος")],
  ["act.xml", Buffer.from('<?xml version="1.0" encoding="iso-8859-7"?><p>\xed\xfc\xec\xef\xf2</p>', "latin1")],
  ["act.xml", Buffer.from('\ufeff<?xml version="1.0" encoding="UTF-16"?><p>νόμος</p>', "utf16le")],
  ["act.txt", Buffer.from("\ufeffνόμος", "utf16le").swap16()],
])("%s needs no option if it states its encoding (%#)", async (name, bytes) => {
  expect(await textInBoth(name, bytes)).toBe("νόμος");
});

test("Akoma Ntoso and Formex give their text, with the notes last and no metadata", async () => {
  expect(await textInBoth("act.xml", stored("act.xml"))).toBe(
    "Act on fishing\nArticle 1\nQuotas\nEach vessel shall keep to the annex, for cod & herring.\nOf any flag.",
  );
  const formex =
    "<ACT><BIB.INSTANCE><LG.DOC>EN</LG.DOC></BIB.INSTANCE><TITLE><TI><P><HT>Reg</HT><HT>ulation</HT></P><P>on eels</P></TI></TITLE></ACT>";
  expect(await textInBoth("act.xml", formex)).toBe("Regulation\non eels");
});

test("an external entity is not opened", async () => {
  const xml = `<!DOCTYPE a [<!ENTITY x SYSTEM "${write("secret.txt", "confidential")}">]><a>eel &x;</a>`;
  expect(await textInBoth("act.xml", xml)).toBe("eel &x;");
});

test.each(["rents.xlsx", "rents.ods"])("%s has no column of texts, and is one document", async (name) => {
  const { documents, warnings } = await readBoth(name, stored(name));
  expect(documents).toEqual([
    { id: name, text: "Sheet\nRent roll\nTenant\tStart\tRent\nAcme & Co\t2024-03-01\t1200.5" },
  ]);
  expect(warnings).toEqual([`${name}: left out 1 hidden sheet`]);
});

test.each(["corpus.xlsx", "corpus.ods"])("%s has one, under a title, and is a corpus", async (name) => {
  expect((await readBoth(name, stored(name))).documents).toEqual([
    { id: "a1", text: 'Act on "cod",\nherring', labels: ["fish"] },
    { id: "7", text: "tax rates", labels: ["tax", "waste"] },
  ]);
});

test('a cell that says "Text" among other values is no header', async () => {
  const terms = await workbook([
    ["Term", "5 years"],
    ["Notice", "Text"],
    ["Law", "Dutch"],
  ]);
  expect(await textInBoth("terms.xlsx", terms)).toBe("Term\t5 years\nNotice\tText\nLaw\tDutch");
});

test("a CSV file with no column of texts is one document, with a warning if it seems meant for a corpus", async () => {
  expect(await readBoth("rents.csv", "tenant,rent\nAcme,5")).toEqual({
    documents: [{ id: "rents.csv", text: "tenant,rent\nAcme,5" }],
    warnings: [],
  });
  expect((await readBoth("rows.csv", "body,labels\ncod,fish")).warnings).toEqual([
    expect.stringContaining("name the column"),
  ]);
  await expect(read("rows.xlsx", await workbook([["body"], ["cod"]]), { textField: "words" })).rejects.toThrow(
    '"words"',
  );
});

test.each(["plan.pptx", "plan.odp"])("%s gives its slides and their notes", async (name) => {
  expect(await textInBoth(name, stored(name))).toBe("Merger plan\nFirst point\nSecond point\nSpeaker note");
});
