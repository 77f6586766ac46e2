import type { Pdfium, Readers } from "#wasm/readers";
import { init } from "@embedpdf/pdfium";

type Exports = Record<string, (...values: number[]) => number> & { memory: WebAssembly.Memory };

const pageBytes = 2 ** 16;
const scratchBytes = 1024;
const ignore = () => undefined;

/** Carries the core's calls into PDFium's own memory, and their results back. See src/formats/pdf/pdfium.h. */
export class PdfiumModule implements Pdfium {
  /** It crashes when it is refused memory, too. The worker must then end. */
  hasFailed = false;
  readonly #exports: Exports;
  readonly #core: Readers;
  readonly #scratch: number;
  readonly #startingBytes: number;
  #mostBytes = Infinity;
  #heap: Uint8Array;

  static async start(wasmBinary: Uint8Array<ArrayBuffer>, core: Readers): Promise<PdfiumModule> {
    const settings = { wasmBinary: wasmBinary.buffer, locateFile: () => "", print: ignore, printErr: ignore };
    const module = await init(settings);
    module.PDFiumExt_Init();
    return new PdfiumModule((module.pdfium as unknown as { wasmExports: Exports }).wasmExports, core);
  }

  private constructor(exports: Exports, core: Readers) {
    [this.#exports, this.#core] = [exports, core];
    const { memory } = exports;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages: number) => {
      if (memory.buffer.byteLength + pages * pageBytes <= this.#mostBytes) return grow(pages);
      throw new RangeError("PDFium has reached its limit");
    };
    this.#heap = new Uint8Array(memory.buffer);
    this.#startingBytes = this.#heap.length;
    this.#scratch = this.#call("malloc", [scratchBytes]);
  }

  limitMemory(bytes: number): void {
    this.#mostBytes = this.#startingBytes + bytes;
  }

  find(name: string): (list: number, count: number) => number {
    return (list, count) => {
      const values: number[] = [];
      const outputs: [place: number, target: number, size: number][] = [];
      for (let at = 0, next = list / 4; at < count; ++at, next += 2) {
        const [value = 0, size = 0] = [this.#core.HEAP32[next], this.#core.HEAP32[next + 1]];
        if (size === 0) {
          values.push(value);
          continue;
        }
        const place = size <= scratchBytes / 16 ? this.#scratch + (at * scratchBytes) / 16 : this.#allocate(size);
        this.#bytes().fill(0, place, place + size);
        outputs.push([place, value, size]);
        values.push(place);
      }
      const result = this.#call(name, values);
      for (const [place, target, size] of outputs) {
        this.#core.HEAPU8.set(this.#bytes().subarray(place, place + size), target);
        if (size > scratchBytes / 16) this.#call("free", [place]);
      }
      return result;
    };
  }

  lend(bytes: Uint8Array): number {
    const place = this.#allocate(bytes.length + 1);
    this.#bytes().set(bytes, place);
    this.#bytes()[place + bytes.length] = 0;
    return place;
  }

  copy(address: number, into: Uint8Array): void {
    into.set(this.#bytes().subarray(address, address + into.length));
  }

  #allocate(size: number): number {
    const place = this.#call("malloc", [size]);
    if (place === 0) throw new RangeError("PDFium has no more room");
    return place;
  }

  /** After a crash, the core still closes what it had opened. */
  #call(name: string, values: number[]): number {
    if (this.hasFailed) return 0;
    try {
      return this.#exports[name]?.(...values) ?? 0;
    } catch (crash) {
      this.hasFailed = true;
      throw crash;
    }
  }

  #bytes(): Uint8Array {
    // A view is emptied when the memory grows.
    if (this.#heap.length === 0) this.#heap = new Uint8Array(this.#exports.memory.buffer);
    return this.#heap;
  }
}
