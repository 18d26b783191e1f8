import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';

// A game imports only the package's public modules, such as `duelhall/kit`. Each of those loads dozens of files, and
// esbuild can't split them between chunks. So the build points each imported name at the file that defines it.

const { paths } = JSON.parse(
  readFileSync(new URL('../tsconfig.json', import.meta.url), 'utf8'),
).compilerOptions;

/** The source file of each public module, by its name. */
export const PUBLIC_MODULES = Object.fromEntries(
  Object.entries(paths).map(([name, [file]]) => [name, resolve(file)]),
);

const namesIn = (list) => list.split(',').flatMap((item) => item.trim() || []);

function sourceOf(module, name) {
  const file = PUBLIC_MODULES[module];
  const lines = readFileSync(file, 'utf8').matchAll(/^export \{([^}]*)\} from '(.*)';/gm);
  const [, , from] = [...lines].find(([, list]) => namesIn(list).includes(name)) ?? [];
  if (from && !from.startsWith('.')) return from;
  return from ? resolve(dirname(file), from) : file.replace(/\.ts$/, '.js');
}

/** `file` is where the text's source is. */
export function withDirectImports(text, file) {
  return text.replace(/^(import|export) \{([^}]*)\} from '(duelhall\/\w+)';/gm, (_line, verb, list, module) =>
    namesIn(list)
      .filter((item) => !item.startsWith('type '))
      .map((item) => {
        const source = sourceOf(module, item.split(' ')[0]);
        const path = source.endsWith('.js')
          ? `./${relative(dirname(file), source).replaceAll('\\', '/')}`
          : source;
        return `${verb} { ${item} } from '${path}';`;
      })
      .join(' '),
  );
}
