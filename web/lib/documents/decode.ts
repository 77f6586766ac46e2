const byteOrderMarks = { "\xef\xbb\xbf": "UTF-8", "\xff\xfe": "UTF-16LE", "\xfe\xff": "UTF-16BE" };

/** As the command line does, where that is iconv's work. */
export function decode(bytes: Uint8Array, given = ""): string {
  const opening = String.fromCharCode(...bytes.subarray(0, 3));
  const encoding = Object.entries(byteOrderMarks).find(([mark]) => opening.startsWith(mark))?.[1] ?? (given || "UTF-8");
  const decoder = new TextDecoder(encoding, { fatal: true });
  const advice = 'save it as UTF-8 ("CSV UTF-8" in Excel), or name its encoding in the reading options';
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch (cause) {
    throw new Error(`the text is not ${encoding}; ${advice}`, { cause });
  }
  // Zero bytes are valid UTF-8, but only UTF-16 and binary files have them.
  if (text.includes("\0")) throw new Error(`the text has a zero byte; remove it, or ${advice}`);
  return text;
}
