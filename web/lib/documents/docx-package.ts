import { Parser } from "htmlparser2";
import JSZip, { type JSZipObject, type JSZipStreamHelper } from "jszip";
import { mebibyte } from "./limits.js";

const limits = { parts: 10_000, bytes: 256 * mebibyte, xmlBytes: 64 * mebibyte, elements: 1_000_000, depth: 256 };

/** JSZip documents this method, but does not declare it. */
type Part = JSZipObject & { internalStream(type: "uint8array"): JSZipStreamHelper<Uint8Array> };

/**
 * Throws if a Word file would be too much for mammoth, which unpacks its parts whole and builds a tree of each.
 * A ZIP file can lie about sizes and name its parts anything, so every part is unpacked here, and none is kept.
 */
export async function checkPackage(bytes: Uint8Array): Promise<void> {
  const zip = await JSZip.loadAsync(bytes).catch((cause: unknown) => {
    throw new Error("the file is damaged, or is not a Word document", { cause });
  });
  const parts = Object.values(zip.files).filter((part) => !part.dir) as Part[];
  if (parts.length > limits.parts) throw tooMuch("has more than", limits.parts, "parts");
  const tally = new Tally();
  for (const part of parts) await unpack(part, tally.counterOfPart());
}

function unpack(part: Part, take: (chunk: Uint8Array) => void): Promise<void> {
  return new Promise((resolve, reject: (error: Error) => void) => {
    const stream = part.internalStream("uint8array");
    stream.on("data", (chunk) => {
      try {
        take(chunk);
      } catch (error) {
        stream.pause();
        reject(error as Error);
      }
    });
    stream.on("error", (cause) => {
      reject(new Error("the file is damaged: a part of it does not unpack", { cause }));
    });
    stream.on("end", resolve).resume();
  });
}

class Tally {
  #bytes = 0;
  #xmlBytes = 0;
  #elements = 0;

  counterOfPart(): (chunk: Uint8Array) => void {
    const decoder = new TextDecoder();
    const parser = this.#elementCounter();
    let isXml: boolean | undefined;
    return (chunk) => {
      this.#bytes += chunk.length;
      if (this.#bytes > limits.bytes) throw tooMuch("unpacks to more than", limits.bytes / mebibyte, "MiB");
      if (isXml === false) return;
      const text = decoder.decode(chunk, { stream: true });
      // Pictures and fonts begin with other things, and mammoth is never asked for them.
      isXml ??= /^\s*(<|$)/.test(text);
      if (!isXml) return;
      this.#xmlBytes += chunk.length;
      if (this.#xmlBytes > limits.xmlBytes)
        throw tooMuch("unpacks to more than", limits.xmlBytes / mebibyte, "MiB of XML");
      parser.write(text);
    };
  }

  #elementCounter(): Parser {
    let depth = 0;
    const onopentagname = () => {
      if (++this.#elements > limits.elements) throw tooMuch("has more than", limits.elements, "XML elements");
      if (++depth > limits.depth) throw tooMuch("nests deeper than", limits.depth, "levels");
    };
    return new Parser({ onopentagname, onclosetag: () => depth-- }, { xmlMode: true, decodeEntities: false });
  }
}

function tooMuch(fault: string, limit: number, unit: string): Error {
  return new Error(`the document ${fault} the limit of ${limit.toLocaleString("en")} ${unit}`);
}
