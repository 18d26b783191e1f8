import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const PACKAGE_FOLDER = dirname(createRequire(import.meta.url).resolve('duelhall/package.json'));

/** A file that the build made, found the same way from the sources under test and from an installed package. */
export function builtPath(path: string): string {
  return join(PACKAGE_FOLDER, 'dist', path);
}

export const VERSION: string = createRequire(import.meta.url)('duelhall/package.json').version;
