import createTesseract, { type Engine } from "tesseract.js-core/tesseract-core-simd-lstm.js";

export interface OcrFiles {
  wasm: Uint8Array;
  /** By Tesseract's codes. */
  languages: Record<string, Uint8Array>;
}

type Module = Awaited<ReturnType<typeof createTesseract>>;

const neuralOnly = 1;
const findColumns = 3;
const mostEngines = 4;
/** How EXIF names each quarter turn. */
const orientations = [1, 6, 3, 8];
const ignore = () => undefined;

/** Its files are in memory, and go with the worker. */
export class Tesseract {
  readonly languages: string[];
  readonly #module: Module;
  readonly #engines = new Map<string, Engine>();

  static async start({ wasm, languages }: OcrFiles): Promise<Tesseract> {
    const module = await createTesseract({ wasmBinary: wasm, locateFile: () => "", print: ignore, printErr: ignore });
    for (const [code, model] of Object.entries(languages)) module.FS.writeFile(`/${code}.traineddata`, model);
    return new Tesseract(module, Object.keys(languages));
  }

  private constructor(module: Module, languages: string[]) {
    [this.#module, this.languages] = [module, languages];
  }

  recognise(image: Uint8Array, languages: string, quarterTurns: number, dotsPerInch: number): string | Error {
    this.#module.FS.writeFile("/input", image);
    const engine = this.#engineFor(languages);
    if (engine.SetImageFile(orientations[quarterTurns] ?? 1, 0) !== 0)
      return new Error("the image is damaged, or is too large");
    if (dotsPerInch > 0) engine.SetSourceResolution(dotsPerInch);
    const words = engine.GetTSVText(0);
    engine.Clear();
    return words;
  }

  #engineFor(languages: string): Engine {
    const known = this.#engines.get(languages);
    if (known) return known;
    for (const [oldest, engine] of [...this.#engines].slice(0, 1 - mostEngines)) {
      engine.End();
      this.#engines.delete(oldest);
    }
    const engine = new this.#module.TessBaseAPI();
    if (engine.Init("/", languages, neuralOnly) !== 0) throw new Error(`Tesseract cannot load ${languages}`);
    engine.SetPageSegMode(findColumns);
    this.#engines.set(languages, engine);
    return engine;
  }
}
