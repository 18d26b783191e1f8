const SAVE_AS_TEXT = 'Save it as CSV or plain text, and use that.';
const NEEDS_TEXT = 'Expected CSV or plain text.';
const A_PICTURE = `This is a picture, not a text file. ${NEEDS_TEXT}`;

/** How each kind of file begins, with one character for each byte, and what to say about it. */
const SIGNATURES: readonly [starts: string[], message: string][] = [
  [
    ['PK\x03\x04', '\xd0\xcf\x11\xe0'],
    `This is a workbook, a document or a zip archive, not a text file. ${SAVE_AS_TEXT}`,
  ],
  [['{\\rtf'], `This is a rich text (RTF) document, not a plain text file. ${SAVE_AS_TEXT}`],
  [['%PDF-'], `This is a PDF, not a text file. ${NEEDS_TEXT}`],
  [['\x89PNG', '\xff\xd8\xff', 'II*\0', 'MM\0*'], A_PICTURE],
  [['\x1f\x8b', '7z\xbc\xaf', 'Rar!\x1a'], 'This is a compressed archive, not a text file. Unpack it first.'],
  [['\xff\xfe\0\0', '\0\0\xfe\xff'], 'This file is in UTF-32. Save it as UTF-8, and use that.'],
];

/** GIF, WebP, HEIC, AVIF and BMP. Their marks are plain letters, so a zero byte must be near. */
const OTHER_PICTURES = /^(GIF8[79]a.{0,6}\0|RIFF.{3}\0WEBP|\0.{3}ftyp(hei|mif|avi)|BM.{4}\0{4})/su;

export const NOT_TEXT = `This is a binary file, not a text file. ${NEEDS_TEXT}`;

/** Says what a file is, if its first bytes show that it is not plain text. */
export function describeForeignFile(bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  if (OTHER_PICTURES.test(head)) return A_PICTURE;
  return SIGNATURES.find(([starts]) => starts.some((start) => head.startsWith(start)))?.[1];
}
