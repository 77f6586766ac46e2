/** The Emscripten module that src/wasm/bindings.cpp defines. */
declare module "#core" {
  export interface Buffer {
    /** Good only until the next call into the core, which may move the whole memory. */
    view(): Uint8Array;
    delete(): void;
  }

  export interface Model {
    classify(utf8: Buffer, top: number, language: string, explain: boolean): string;
    info(): string;
  }

  export interface Core {
    Buffer: new (size: number) => Buffer;
    Model: new (unpacked: Buffer) => Model;
    modelByteLimit: number;
    unpackedSize(file: Buffer): number;
    checkDocumentSize(bytes: number): void;
    stackSave(): number;
    stackRestore(pointer: number): void;
    getExceptionMessage(exception: unknown): [type: string, message: string | undefined];
    decrementExceptionRefcount(exception: unknown): void;
  }

  export default function createCore(options: { wasmBinary: Uint8Array; locateFile: () => string }): Promise<Core>;
}
