import { readFileSync, statSync } from 'node:fs';
import { messageOf, UserError } from '../../server/base/errors.js';
import { printable } from '../../shared/text/printable.js';
import { type Item, itemsInFolder, itemsInZip } from './files.js';
import { isSource } from './languages.js';

/** What one pupil handed in. `id` is their number in Moodle or Canvas. */
export interface Submission {
  name: string;
  id?: string;
  items: Item[];
}

/** As in "Ada Lovelace_123_assignsubmission_file_", which is a folder or has the file's own name after it. */
const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$/;
/** As in "lovelaceada_LATE_123_4567_bot-1.py". Canvas adds the "-1" to a file that is handed in again. */
const CANVAS = /^([^_]+)_(?:late_)?(\d+)_\d+_(.+?)(?:-\d+)?(\.\w+)$/i;
/** Not read, but surely somebody's work, so it is listed with a problem. */
const OTHER_WORK =
  /(\.tar)?\.((py|c|cpp|java|js)\.txt|rar|7z|tar|tgz|gz|jar|ipynb|cs|go|rs|ts|kt|rb|swift)$/i;
const BUILD_FOLDER = /^(bin|obj|out|build|dist|target|env|Debug|Release|x64|nbproject)$/;
const BUILT_FILE = /\.(class|o|obj|exe|pdb|ilk|pyc|jar)$/i;

const MOST_MB = 20;
const MOST_FILES = 1000;
/** Zips within zips. */
const MOST_DEPTH = 3;

const isZip = (name = ''): boolean => /\.zip$/i.test(name);
const isFromPlatform = ({ path: [top = ''] }: Item): boolean => MOODLE.test(top) || CANVAS.test(top);
const topsOf = (items: Item[]): Set<string | undefined> => new Set(items.map(({ path }) => path[0]));
const inside = (items: Item[]): Item[] =>
  items.flatMap((item) => (item.path.length > 1 ? { ...item, path: item.path.slice(1) } : []));

/** Looks through one folder or zip around the whole class, where that can't be one pupil's work. */
async function itemsOfClass(path: string): Promise<Item[]> {
  const isFolder = statSync(path).isDirectory();
  const items = isFolder ? itemsInFolder(Buffer.from(path)) : await itemsInZip(readFileSync(path));
  const [first] = items;
  if (!first || topsOf(items).size > 1 || isFromPlatform(first)) return items;
  const inner =
    first.read && isZip(first.path[0])
      ? await first
          .read()
          .then(itemsInZip)
          .catch(() => [])
      : inside(items);
  return inner.some(isFromPlatform) || (!isFolder && topsOf(inner).size > 1) ? inner : items;
}

/** By name. `leftOut` has the loose files that are nobody's program. */
export async function findSubmissions(
  path: string,
): Promise<{ submissions: Submission[]; leftOut: string[] }> {
  const items = await itemsOfClass(path).catch((error) => {
    throw new UserError(printable(`Can't read ${path} as a class's folder or zip: ${messageOf(error)}`));
  });
  const found = new Map<string, Submission>();
  const leftOut: string[] = [];
  // An earlier contest may have been kept among the submissions.
  const results = topsOf(items.filter(({ path }) => path.length === 2 && path[1] === 'marks.csv'));
  const programs = topsOf(items.filter(({ path }) => path.some((name) => isSource(name) || isZip(name))));
  for (const item of items) {
    const [top = '', ...rest] = item.path;
    if (results.has(top) && !programs.has(top)) continue;
    const [, pupil, id, ...file] = MOODLE.exec(top) ?? CANVAS.exec(top) ?? [];
    const isLoose = item.read && rest.length === 0;
    if (isLoose && !pupil && !isSource(top) && !isZip(top) && !OTHER_WORK.test(top)) {
      leftOut.push(top);
      continue;
    }
    const name = pupil ?? (isLoose ? top.replace(/(\.(tar|py|c|cpp|java|js))?\.\w+$/, '') : top);
    const key = pupil ? `${pupil}/${id}` : top;
    const submission = found.get(key) ?? { name: name.trim() || top, id, items: [] };
    found.set(key, submission);
    submission.items.push({ ...item, path: isLoose ? [file.join('') || top] : rest });
  }
  if (found.size === 0)
    throw new UserError(
      `${printable(path)} has no submission: a folder, a zip or a source file for each pupil.`,
    );
  const sorted = [...found].sort(([one], [other]) => one.localeCompare(other, 'en'));
  return { submissions: sorted.map(([, submission]) => submission), leftOut };
}

/** A submission's files by their paths, with its zips opened, and without litter or the folders around it all. */
export async function filesOf({ items }: Submission): Promise<Map<string, Buffer>> {
  let files: [path: string[], bytes: Buffer][] = [];
  let [size, count] = [0, 0];
  async function take(list: Item[], above: string[], depth: number): Promise<void> {
    for (const { path, read, size: itemSize } of list) {
      const [folders, name = ''] = [path.slice(0, -1), path.at(-1)];
      if (!read || BUILT_FILE.test(name) || folders.some((folder) => BUILD_FOLDER.test(folder))) continue;
      size += itemSize;
      if (size > MOST_MB * 2 ** 20) throw new Error(`it holds more than ${MOST_MB} MB`);
      if (++count > MOST_FILES) throw new Error(`it holds more than ${MOST_FILES} files`);
      const place = [...above, ...folders];
      if (!isZip(name)) files.push([[...place, name], await read()]);
      else if (depth < MOST_DEPTH)
        await take(await itemsInZip(await read()), [...place, name.slice(0, -4)], depth + 1);
    }
  }
  await take(items, [], 0);
  while (files.length > 0 && files.every(([path]) => path.length > 1 && path[0] === files[0]?.[0][0]))
    files = files.map(([path, bytes]) => [path.slice(1), bytes]);
  return new Map(
    files.map(([path, bytes]) => [path.join('/'), bytes] as const).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}
