import { execSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { withDirectImports } from './direct-imports.js';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
chmodSync('dist/cli/main.js', 0o755);
for (const name of readdirSync('dist/games', { recursive: true }).filter((each) => each.endsWith('.js'))) {
  const built = resolve('dist/games', name);
  writeFileSync(built, withDirectImports(readFileSync(built, 'utf8'), resolve('games', name)));
}

const { entryOf, LANGUAGES } = await import('../dist/shared/words/languages.js');

const PAGE_ENTRY = resolve('client/page/main.tsx');

/**
 * esbuild doesn't know that the entry and the importer have run before any lazy part, so it cuts them into a
 * chunk for each set of parts that use them, and small chunks gzip badly. This has each part import both.
 */
const keepLoadedCodeWhole = {
  name: 'keep-loaded-code-whole',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, importer, resolveDir }) =>
      kind === 'dynamic-import'
        ? {
            namespace: 'part',
            path: relative('.', resolve(resolveDir, path)),
            suffix: `?${relative('.', importer)}`,
          }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'part' }, ({ path, suffix }) => {
      const [entry, importer, part] = [PAGE_ENTRY, suffix.slice(1), path].map((file) =>
        JSON.stringify(resolve(file)),
      );
      return { contents: `import ${entry}; import ${importer}; export * from ${part};`, resolveDir: '.' };
    });
  },
};

const importDirectly = {
  name: 'import-directly',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]games[\\/].*\.tsx?$/, namespace: 'file' }, ({ path }) => ({
      contents: withDirectImports(readFileSync(path, 'utf8'), path),
      loader: 'default',
    }));
  },
};

/**
 * Puts a language's file in the place of each English part. The suffix makes each a module of its own, from which
 * the other parts are shaken out, so a lazy part fetches only its own words. The client library's stay English.
 */
const translateInto = (language) => ({
  name: 'translate',
  setup(bundler) {
    bundler.onResolve({ filter: /\/words\/en\// }, ({ path, resolveDir }) =>
      language === 'en' || basename(path) === 'client-refusals.js'
        ? undefined
        : { path: resolve(resolveDir, path, `../../${language}.ts`), suffix: `?${basename(path)}` },
    );
  },
});

/** A browser remembers a failed `import()`. So each waits until `fetchChunk`, in client/page/fetching.ts, has got its files. */
function writeFetchingFirst({ outputFiles }) {
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(/\bimport\("\.\/([\w-]+\.js)"\)/g, 'fetchChunk("$1").then(()=>$&)'));
  }
}

/** The files that the entry needs, and those that the home page adds, for the server to name in its HTML. */
function chunksIn({ outputs }) {
  const neededFor = (entryPoint) => {
    const files = new Set(Object.keys(outputs).filter((file) => entryPoint.test(outputs[file].entryPoint)));
    for (const file of files)
      for (const { kind, path } of outputs[file].imports) if (kind === 'import-statement') files.add(path);
    return [...files].map((file) => relative('dist/page', file).replaceAll('\\', '/'));
  };
  const entry = neededFor(/^client.page.main\.tsx$/);
  return { entry, home: neededFor(/^part:[^?]*.home\.js\?/).filter((file) => !entry.includes(file)) };
}

const chunks = {};
const page = {
  outdir: 'dist/page',
  entryNames: '[name]',
  chunkNames: 'chunks/[name]-[hash]',
  loader: { '.svg': 'copy' },
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['es2022', 'safari16.4', 'chrome111', 'firefox121'],
};
await Promise.all([
  ...LANGUAGES.map((language) =>
    build({
      ...page,
      entryPoints: [PAGE_ENTRY],
      entryNames: basename(entryOf(language), '.js'),
      splitting: true,
      plugins: [translateInto(language), keepLoadedCodeWhole, importDirectly],
      write: false,
      metafile: true,
    }).then((built) => {
      writeFetchingFirst(built);
      chunks[language] = chunksIn(built.metafile);
    }),
  ),
  build({
    ...page,
    entryPoints: [
      'client/page/styles/main.css',
      'client/page/icon.svg',
      'games/labyrinth/page/analysis-worker.ts',
    ],
    plugins: [importDirectly],
  }),
]);
writeFileSync('dist/page/chunks.json', JSON.stringify(chunks));
