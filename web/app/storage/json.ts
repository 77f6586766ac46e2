import { base64 } from "@scure/base";
import type { Change } from "../workspace/format.js";

/** One line of JSON. A model's file goes into it as base64. */
export async function toJson(record: Change): Promise<string> {
  if (record.kind !== "model" || !record.value) return JSON.stringify(record);
  const file = base64.encode(new Uint8Array(await record.value.file.arrayBuffer()));
  return JSON.stringify({ ...record, value: { ...record.value, file } });
}

export function fromJson(line: string): unknown {
  const record = JSON.parse(line) as { kind?: unknown; value?: { file: unknown } } | null;
  if (record?.kind === "model" && typeof record.value?.file === "string") {
    record.value.file = new Blob([base64.decode(record.value.file) as BlobPart]);
  }
  return record;
}
