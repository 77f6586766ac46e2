import JSZip from "jszip";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { sheetRows } from "../package/sheets.js";
import { dataRoom, labelled } from "./data-room.js";
import { strangers } from "./made-up.js";
import { expectRefusal, folder, jsonLines, pandect, read, succeed, write } from "./pandect.js";

const [lease, job, loan] = dataRoom(3, 9).map(({ text }) => text);
const names = "id,name\nLeases,../Leases: all?\nEmployment,Unsure\nLoans,CON\nPatents,Patents";

beforeAll(() => {
  const data = write("rows.jsonl", jsonLines(labelled(dataRoom(60))));
  succeed(["train", "--data", data, "--labels", write("names.csv", names), "--out", "ours"]);
});

function save(files: Record<string, string | Buffer>) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    write(name, contents);
  }
}

const filesIn = (top: string) =>
  Object.fromEntries(
    readdirSync(join(folder, top), { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(folder, top, name)).isFile() && name !== "index.xlsx")
      .map((name) => [name, readFileSync(join(folder, top, name), "latin1")]),
  );

test("every file is copied whole into a safe place, and the originals stay", async () => {
  const room = {
    "room/a/Deed.txt": lease,
    "room/b/deed.txt": `${lease} again`,
    "room/b/what?.txt": job,
    "room/README.txt": loan,
    "room/.draft.txt": loan,
    "room/07": strangers.recipe,
    "room/empty.txt": "",
    "room/photo.png": Buffer.from([0x89, 0x50, 0, 0xff]),
  };
  save({ ...room, "room/.DS_Store": "", "room/._07": "", "room/.git/config.txt": "" });
  const before = filesIn("room");
  succeed(["sort", "--model", "ours", "room", "room/README.txt", "--out", "sorted"]);
  expect(filesIn("sorted")).toEqual({
    "___Leases_ all_/Deed.txt": lease,
    "___Leases_ all_/deed (2).txt": `${lease} again`,
    "Unsure (2)/what_.txt": job,
    "_CON/README.txt": loan,
    "_CON/_draft.txt": loan,
    "None of these/07": strangers.recipe,
    "Unreadable/empty.txt": "",
    "Unreadable/photo.png": "\x89P\0\xff",
  });
  expect(filesIn("room")).toEqual(before);
  const index = await sheetRows(read("sorted/index.xlsx"));
  expect(index).toHaveLength(9);
  expect(index.find(([id]) => id === "room/photo.png")?.at(-1)).toContain("is not an image");

  expectRefusal(["sort", "--model", "ours", "room", "--out", "sorted"], "is there already");
  expectRefusal(["sort", "--model", "ours", "room", "--out", "room"], "is there already");
  expect(filesIn("room")).toEqual(before);
});

test("an archive's members and a corpus's rows cannot leave the folder", async () => {
  const packed = gzipSync(loan);
  const zip = new JSZip().file("../../out.txt", lease).file("deep/loan.txt.gz", packed);
  write("room.zip", await zip.generateAsync({ type: "nodebuffer" }));
  write("more.jsonl", jsonLines([{ id: "../../row", text: job }]));
  succeed(["sort", "--model", "ours", "room.zip", "more.jsonl", "--out", "new/place"]);
  expect(filesIn("new/place")).toEqual({
    "___Leases_ all_/out.txt": lease,
    "_CON/loan.txt.gz": packed.toString("latin1"),
    "Unsure (2)/___.._row.txt": job,
  });
});

test("a file that cannot be copied is named, and the others are sorted", () => {
  save({ "gaps/deed.txt": lease });
  symlinkSync("nowhere", join(folder, "gaps/link.txt"));
  const { status, stderr } = pandect(["sort", "--model", "ours", "gaps", "--out", "partly"]);
  expect([status, Object.values(filesIn("partly"))]).toEqual([1, [lease]]);
  expect(stderr).toContain("1 file could not be copied (first gaps/link.txt");
});

test("a mistyped path leaves no folder", () => {
  expectRefusal(["sort", "--model", "ours", "absent", "--out", "never"], "absent");
  expect(existsSync(join(folder, "never"))).toBe(false);
});
