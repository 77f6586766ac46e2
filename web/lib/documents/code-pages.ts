// The reader of Outlook's files gets this in place of iconv-lite, which needs Node. See vite.config.ts.

const named: Record<number, string> = {
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  20127: "windows-1252",
  20866: "koi8-r",
  50220: "iso-2022-jp",
  65001: "utf-8",
};

export function encodingOf(codePage: number): string {
  return (
    named[codePage] ?? (codePage > 28590 && codePage < 28606 ? `iso-8859-${codePage - 28590}` : `windows-${codePage}`)
  );
}

export const decode = (bytes: Uint8Array, encoding: string): string => new TextDecoder(encoding).decode(bytes);
