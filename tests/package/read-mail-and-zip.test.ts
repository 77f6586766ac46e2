import { burn } from "@kenjiuno/msgreader/lib/Burner.js";
import { readFile } from "pandect/read";
import { expect, test } from "vitest";
import { readBoth, textInBoth } from "./both-builds.js";
import { drawLines, mail, pdf, read, stored, workbook, zip } from "./documents.js";

const cod = pdf([drawLines("cod")]);

test("a message is its subject and one form of its body, and each attachment is a document that names it", async () => {
  expect((await readBoth("note.eml", stored("forwarded.eml"))).documents).toEqual([
    { id: "note.eml", text: "Décret on cod\nThe quota for herring is £ 5 – no more." },
    { id: "note.eml/νόμος.txt", text: "νόμος", parent: "note.eml" },
    { id: "note.eml/Earlier.eml", text: "Earlier\nAn earlier note.", parent: "note.eml" },
  ]);
});

test("a body in base64 or only in HTML is read, whatever the file is called", async () => {
  const message = (type: string, body: string) =>
    `Subject: Eels\nMIME-Version: 1.0\nContent-Type: ${type}\nContent-Transfer-Encoding: base64\n\n${btoa(body)}\n`;
  expect(await textInBoth("note.eml", message("text/plain", "Traps are set."))).toBe("Eels\nTraps are set.");
  expect(await textInBoth("mac.eml", message("text/plain", "Traps are set.").replaceAll("\n", "\r"))).toBe(
    "Eels\nTraps are set.",
  );
  expect(await textInBoth("1042", message("text/html", "<style>p{}</style><p>Traps are set."))).toBe(
    "Eels\nTraps are set.",
  );
});

test("a logo in the body is no document, but a scan there is", async () => {
  const showing = (image: Buffer) =>
    mail("Eels", "Traps").replace(
      "--part--",
      `--part\nContent-Type: image/png\nContent-ID: <1>\nContent-Transfer-Encoding: base64\n\n${image.toString("base64")}\n--part--`,
    );
  const [page, logo] = [stored("upside-down.png"), stored("upside-down.png")];
  logo.writeUInt32BE(80, 20);
  expect(await readBoth("note.eml", showing(logo))).toEqual({
    documents: [{ id: "note.eml", text: "Eels\nTraps" }],
    warnings: [],
  });
  expect((await readBoth("note.eml", showing(page))).failures).toMatchObject([
    { id: "note.eml/attachment.png", need: "ocr" },
  ]);
});

test("a body that cannot be decoded does not cost the attachments", async () => {
  const { documents, failures } = await read(
    "note.eml",
    Buffer.from(mail("Eels", "\xed\xfc\xec\xef\xf2", { "act.pdf": cod }), "latin1"),
  );
  expect([documents.map(({ text }) => text), failures![0].id]).toEqual([["cod"], "note.eml"]);
});

test("attachments of one name stay apart, a name is no path, and one that fails costs only itself", async () => {
  const message = mail("Eels", "", { "a.pdf": cod, "A.PDF": cod, "../b.txt": "eel", "c.doc": "old" });
  const { documents, failures } = await readBoth("note.eml", message);
  expect(documents.map(({ id }) => id)).toEqual([
    "note.eml",
    "note.eml/a.pdf",
    "note.eml/A (2).PDF",
    "note.eml/.._b.txt",
  ]);
  expect(failures).toEqual([{ id: "note.eml/c.doc", error: expect.stringContaining("an old Word .doc") }]);
});

test("a message that is cut short says so, and an encrypted one is refused", async () => {
  expect((await readBoth("note.eml", mail("Eels", "Traps").replace("--part--", ""))).warnings).toEqual([
    "note.eml: the message is cut short",
  ]);
  await expect(readBoth("note.eml", "Subject: x\nContent-Type: application/pkcs7-mime\n\nAAAA")).rejects.toThrow(
    "is encrypted",
  );
});

test("Outlook's message gives its subject, body and attachments", async () => {
  const property = (tag: string, bytes: Uint8Array) => ({
    name: `__substg1.0_${tag}`,
    type: 2,
    length: bytes.length,
    binaryProvider: () => new Uint8Array(bytes),
  });
  const text = (tag: string, value: string) => property(`${tag}001F`, Buffer.from(value, "utf16le"));
  const message = burn([
    { name: "Root Entry", type: 5, length: 0, children: [1, 2, 3] },
    text("0037", "Χέλια"),
    text("1000", "Traps are set.\r\n"),
    { name: "__attach_version1.0_#00000000", type: 1, length: 0, children: [4, 5] },
    text("3707", "act.pdf"),
    property("37010102", cod),
  ]);
  expect((await read("note.msg", message)).documents).toEqual([
    { id: "note.msg", text: "Χέλια\nTraps are set." },
    { id: "note.msg/act.pdf", text: "cod", pages: [0], parent: "note.msg" },
  ]);
  await expect(read("note.msg", message.subarray(0, 100))).rejects.toThrow("is damaged");
});

test("a zip gives its files with their folders, and those inside them", async () => {
  const room = await zip({
    "Νομικά/note.eml": mail("Eels", "", { "act.pdf": cod }),
    "rows.xlsx": await workbook([
      ["id", "text"],
      ["r1", "eel"],
    ]),
    "__MACOSX/._rows.xlsx": "x",
    ".DS_Store": "x",
  });
  expect((await readBoth("outer.eml", mail("Room", "", { "room.zip": room }))).documents.slice(1)).toEqual([
    { id: "outer.eml/room.zip/rows.xlsx/r1", text: "eel", parent: "outer.eml/room.zip/rows.xlsx" },
    { id: "outer.eml/room.zip/Νομικά/note.eml", text: "Eels", parent: "outer.eml/room.zip" },
    {
      id: "outer.eml/room.zip/Νομικά/note.eml/act.pdf",
      text: "cod",
      pages: [0],
      parent: "outer.eml/room.zip/Νομικά/note.eml",
    },
  ]);
});

test("a damaged member of a zip costs only itself", async () => {
  const room = Buffer.from(await zip({ "a.txt": "eel traps", "b.txt": "cod" }));
  room[room.indexOf("a.txt") + 6] ^= 1;
  const { documents, failures } = await read("room.zip", room);
  expect(documents.map(({ text }) => text)).toEqual(["cod"]);
  expect(failures).toEqual([{ id: "room.zip/a.txt", error: "the file is damaged or cut short" }]);
});

test("files inside files are read to a stated depth", async () => {
  let message = mail("Innermost", "");
  for (let level = 0; level < 9; ++level) message = mail("Fw", "", { "m.eml": message });
  const { documents, failures } = await readBoth("m.eml", message);
  expect([documents.length, failures![0].error]).toEqual([9, expect.stringContaining("limit of 8 levels")]);
});

test("bombs inside a zip share one limit", async () => {
  const bomb = await zip({ "zeros.txt": new Uint8Array(100 * 2 ** 20) });
  const outer = await zip({ "inner.zip": await zip({ "a.zip": bomb, "b.zip": bomb, "c.zip": bomb }) });
  const { failures } = await read("bombs.zip", outer);
  expect(failures!.map(({ error }) => error)).toEqual(
    Array(3).fill(expect.stringContaining("unpacks to more than the limit")),
  );
});

test("readFile leaves a file's parts to its caller", async () => {
  const { documents, parts } = await readFile(new File([(await zip({ "x/a.txt": "eel" })) as BlobPart], "room.zip"));
  expect([documents, parts[0].name, await parts[0].file!.text()]).toEqual([[], "x/a.txt", "eel"]);
});
