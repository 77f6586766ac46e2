import { xxhash3 } from "hash-wasm";
import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { load, type Progress } from "pandect";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Workshop } from "./models.js";
import { serve, type Server } from "./server.js";

const workshop = new Workshop();
let path: string;
let file: Buffer<ArrayBuffer>;
let server: Server;

const answers: Record<string, (response: ServerResponse) => void> = {
  "/model": (response) => response.writeHead(200, { "content-length": file.length }).end(file),
  "/page": (response) => response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html><p>Sign in"),
  "/untyped-page": (response) => response.end("<!doctype html><p>Sign in"),
  "/missing": (response) => response.writeHead(404).end(),
  "/huge": (response) => response.writeHead(200, { "content-length": 2 ** 31 }).write(file),
  "/stalled": (response) => response.write(file.subarray(0, 100)),
  "/cut": (response) => response.write(file.subarray(0, 100), () => response.destroy()),
};

beforeAll(async () => {
  path = workshop.train("topics");
  file = readFileSync(path);
  server = await serve((request, response) => answers[request.url!](response));
});
afterAll(() => {
  server.close();
  workshop.remove();
});

test("a model opens from a path, a URL or bytes, and the caller keeps its bytes", async () => {
  const inner = Buffer.concat([Buffer.from("padding"), file]).subarray(7);
  const buffer = new Uint8Array(file).buffer;
  const url = pathToFileURL(path);
  for (const source of [path, url, url.href, `${server.origin}/model`, inner, buffer, new Blob([file])]) {
    expect((await load(source)).info.title).toBe("topics");
  }
  expect(inner).toEqual(file);
});

test("progress ends at the file's size", async () => {
  const seen: Progress[] = [];
  await load(`${server.origin}/model`, { onProgress: (progress) => seen.push(progress) });
  expect(seen.at(-1)).toEqual({ loaded: file.length, total: file.length });
});

test("a signal stops a download, before it starts or part way", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(load(`${server.origin}/stalled`, options)).rejects.toMatchObject({ name: "AbortError" });
  await expect(load(path, options)).rejects.toMatchObject({ name: "AbortError" });
});

describe("an error names the source and the cause", () => {
  test.each([
    ["/page", "the server answered with a web page"],
    ["/untyped-page", "this is not a Pandect model"],
    ["/missing", "the server answered with status 404"],
    ["/huge", "the file is larger than the limit of 512 MiB"],
    ["/cut", "the download broke off"],
  ])("for %s", async (route, cause) => {
    await expect(load(server.origin + route)).rejects.toThrow(`${server.origin}${route}: ${cause}`);
  });

  test("for a missing file and a folder", async () => {
    await expect(load(join(workshop.folder, "absent.pandect"))).rejects.toThrow(/absent\.pandect.*no such file/);
    await expect(load(workshop.folder)).rejects.toThrow(`${workshop.folder}: this is not a file`);
  });
});

describe("a damaged model is refused", () => {
  const places = () => [...Array(40).keys(), file.length >> 1, file.length - 8, file.length - 1];
  const refusal = /empty|not a Pandect model|damaged/;

  test("when cut short", async () => {
    for (const length of places()) await expect(load(file.subarray(0, length))).rejects.toThrow(refusal);
  });

  test("when a bit is flipped", async () => {
    for (const place of places()) {
      await expect(load(file.map((byte, at) => (at === place ? byte ^ 1 : byte)))).rejects.toThrow(refusal);
    }
  });

  const [checksumAt, versionAt, sizeAt] = [16, 24, 28];
  test.each([
    ["a newer version", versionAt, 999, "format version 999"],
    ["too small a size", sizeAt, 64, "does not unpack to the size that it states"],
    ["too large a size", sizeAt, 2 ** 24, "does not unpack to the size that it states"],
    ["a size past the limit", sizeAt, 2 ** 32 - 1, "limit of 512 MiB"],
  ])("when its checksum is right but it states %s", async (_, at, value, message) => {
    const changed = Buffer.from(file);
    changed.writeUInt32LE(value, at);
    changed.writeBigUInt64LE(BigInt(`0x${await xxhash3(changed.subarray(versionAt))}`), checksumAt);
    await expect(load(changed)).rejects.toThrow(message);
  });
});
