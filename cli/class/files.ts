import { isUtf8 } from 'node:buffer';
import { constants, lstatSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

/** A file or a folder, on the disk or in a zip. A link has no `read`, like an empty folder, so that it leads nowhere. */
export interface Item {
  path: string[];
  size: number;
  read?(): Promise<Buffer>;
}

/** What systems, editors and package managers leave behind. */
const LITTER =
  /^(\..*|~\$.*|.*~|__MACOSX|__pycache__|node_modules|venv|site-packages|CMakeFiles|cmake-build-.*|Thumbs\.db|desktop\.ini)$/;
const MOST_ZIP_ENTRIES = 100_000;
const UTF8_FLAG = 0x800;
const [FILE_TYPE, LINK] = [0o170000, 0o120000];

/** Paths are bytes here, because an old zip that was unpacked leaves names that are not UTF-8. */
export function itemsInFolder(folder: Buffer, above: string[] = []): Item[] {
  return readdirSync(folder, 'buffer').flatMap((bytes): Item[] => {
    const name = bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1').normalize();
    if (LITTER.test(name)) return [];
    const [path, file] = [[...above, name], Buffer.concat([folder, Buffer.from('/'), bytes])];
    try {
      const stats = lstatSync(file);
      const read = (): Promise<Buffer> => readFile(file, { flag: constants.O_RDONLY | constants.O_NOFOLLOW });
      if (stats.isFile()) return [{ path, size: stats.size, read }];
      return [{ path, size: 0 }, ...(stats.isDirectory() ? itemsInFolder(file, path) : [])];
    } catch (error) {
      return [{ path, size: 0, read: () => Promise.reject(error) }];
    }
  });
}

/** Unpacks nothing yet. Reading an item fails as soon as it outgrows its stated size. */
export async function itemsInZip(bytes: Buffer): Promise<Item[]> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > MOST_ZIP_ENTRIES) throw new Error('the zip has too many files');
  const items: Item[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileNameRaw, generalPurposeBitFlag, extraFields, externalFileAttributes } = entry;
    // macOS writes UTF-8 without saying so.
    const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
    const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize();
    const path = name.split('/').filter((part) => part !== '' && part !== '.');
    const misfit = yauzl.validateFileName(name);
    if (misfit) throw new Error(`the zip reaches outside its folder (${misfit})`);
    if (path.length === 0 || path.some((part) => LITTER.test(part))) continue;
    const isFile = !name.endsWith('/') && ((externalFileAttributes >>> 16) & FILE_TYPE) !== LINK;
    const read = async (): Promise<Buffer> => buffer(await zip.openReadStreamPromise(entry));
    items.push({ path, size: entry.uncompressedSize, ...(isFile && { read }) });
  }
  return items;
}
