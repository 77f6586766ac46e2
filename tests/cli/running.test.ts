// The two commands that keep running: `predict --data -` and `serve`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { acts, assigned, executable, expectRefusal, folder, model, succeed, type Row } from "./pandect";

function start(...args: string[]) {
  const child = spawn(executable, args, { cwd: folder });
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const readLine = async () => (await lines.next()).value as string;
  return {
    readLine,
    async ask(line: string) {
      child.stdin.write(line);
      return JSON.parse(await readLine()) as Row & { error?: string };
    },
    async end() {
      child.stdin.end();
      return ((await once(child, "exit")) as [number])[0];
    },
  };
}

const cod = "Act on fishing quotas for cod and herring";

test("each row of JSON Lines is answered before the next is written, and a bad one stops nothing", async () => {
  const program = start("predict", "--model", model, "--data", "-");
  expect(assigned(await program.ask(`{"id": "first", "text": "${cod}"}\n`))).toEqual(["fish"]);
  expect(await program.ask('{"text": \n')).toMatchObject({ labels: [], error: expect.stringContaining("line 2") });
  expect(await program.ask(`\n{"id": "last", "text": "${cod}"}\n`)).toMatchObject({ id: "last" });
  expect(await program.end()).toBe(1);
});

test("so is each row of a table, with line breaks in its cells", async () => {
  const program = start("predict", "--model", model, "--data", "-");
  expect(await program.ask(`id,text\nfirst,"${cod},\nand plaice"\n`)).toMatchObject({ id: "first" });
  expect(assigned(await program.ask(`second,${cod}\n`))).toEqual(["fish"]);
  expect(await program.end()).toBe(0);
});

test.each(["jsonl", "csv", "table"])("standard input gives the %s that a file gives", (format) => {
  const predict = ["predict", "--model", model, "--format", format, "--data"];
  expect(succeed([...predict, "-"], readFileSync(acts, "utf8")).stdout).toBe(succeed([...predict, acts]).stdout);
});

async function serve(...args: string[]) {
  return new URL(await start("serve", "--port", "0", ...args).readLine());
}

function statusOf({ port }: URL, options: { path?: string; method?: string; headers?: Record<string, string> }) {
  return new Promise((resolve, reject) => {
    const asked = request({ host: "127.0.0.1", port, ...options }, (answer) => resolve(answer.resume().statusCode));
    asked.on("error", reject).end();
  });
}

test("serve offers the page with the shipped models, or with the named ones", async () => {
  const shipped = await fetch(new URL("models.json", await serve()));
  expect(await shipped.text()).toBe(readFileSync(new URL("../../dist/models.json", import.meta.url), "utf8"));

  const address = await serve("--model", model);
  expect(await (await fetch(address)).text()).toContain("<title>Pandect");
  const served = await fetch(new URL("models/svm.pandect", address));
  expect(Buffer.from(await served.arrayBuffer()).equals(readFileSync(model))).toBe(true);
  expect(await statusOf(address, { path: "/models/eurovoc.pandect" })).toBe(404);
});

test("serve gives only its own files, takes nothing, and answers only to this machine's name", async () => {
  const address = await serve("--model", model);
  expect(await statusOf(address, { path: "/../package.json" })).toBe(404);
  expect(await statusOf(address, { method: "POST" })).toBe(405);
  expect(await statusOf(address, { headers: { host: "made-up.example" } })).toBe(403);
});

test("a second server on the same port says that the first may be running", async () => {
  const { port } = await serve("--model", model);
  expectRefusal(["serve", "--model", model, "--port", port], `port ${port} is in use`);
});
