import { execSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { bundleCommand } from './bundle-command.js';
import { withDirectImports } from './direct-imports.js';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
for (const name of readdirSync('dist/games', { recursive: true }).filter((each) => each.endsWith('.js'))) {
  const built = resolve('dist/games', name);
  writeFileSync(built, withDirectImports(readFileSync(built, 'utf8'), resolve('games', name)));
}
await bundleCommand();
chmodSync('dist/cli/main.js', 0o755);

const { BUILDS, entryOf, LANGUAGES } = await import('../dist/shared/words/catalogue.js');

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
      // `export *` leaves out a default export, which every view has.
      const source = resolve(path).replace(/\.js$/, '.tsx');
      const isView = existsSync(source) && /^export default /m.test(readFileSync(source, 'utf8'));
      const exports = `export * from ${part}; ${isView ? `export { default } from ${part};` : ''}`;
      return { contents: `import ${entry}; import ${importer}; ${exports}`, resolveDir: '.' };
    });
  },
};

/**
 * Each `home.tsx` holds what only the pages outside rooms need. In the main build they load with the entry, so the
 * home page is one fetch. The room build leaves them out, since code that they shared with rooms would be cut into many small chunks.
 */
function withHomeParts(text, kind) {
  const lazily = "import('./home.js')";
  if (!text.includes(lazily)) return text;
  // The Back button can lead from a room to another page, which the server then has to send.
  if (kind === 'room') return text.replace(lazily, 'new Promise(() => location.reload())');
  return `import * as homeParts from './home.js'; ${text.replace(lazily, 'Promise.resolve(homeParts)')}`;
}

const rewriteImports = (kind) => ({
  name: 'rewrite-imports',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/](games[\\/].*|page[\\/]main)\.tsx?$/, namespace: 'file' }, ({ path }) => ({
      contents: withHomeParts(withDirectImports(readFileSync(path, 'utf8'), path), kind),
      loader: 'default',
    }));
  },
});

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

/** By entry script, the chunks that it imports, for the server to name in its HTML. */
const chunks = {};

const page = {
  outdir: 'dist/page',
  entryNames: '[name]',
  chunkNames: 'chunks/[name]-[hash]',
  loader: { '.svg': 'copy' },
  bundle: true,
  minify: true,
  charset: 'utf8',
  format: 'esm',
  target: ['es2022', 'safari16.4', 'chrome111', 'firefox121'],
};

async function buildPage(kind, language) {
  const entry = entryOf(kind, language);
  const built = await build({
    ...page,
    entryPoints: [PAGE_ENTRY],
    entryNames: basename(entry, '.js'),
    splitting: true,
    plugins: [translateInto(language), keepLoadedCodeWhole, rewriteImports(kind)],
    write: false,
    metafile: true,
  });
  writeFetchingFirst(built);
  const { imports } = built.metafile.outputs[`dist/page/${entry}`];
  chunks[entry] = imports.flatMap(({ kind, path }) =>
    kind === 'import-statement' ? `chunks/${basename(path)}` : [],
  );
}

await Promise.all([
  ...BUILDS.flatMap((kind) => LANGUAGES.map((language) => buildPage(kind, language))),
  build({
    ...page,
    entryPoints: [
      'client/page/styles/main.css',
      'client/page/icon.svg',
      ...readdirSync('games', { recursive: true }).flatMap((file) =>
        /page[\\/][\w-]+-worker\.ts$/.test(file) ? `games/${file}` : [],
      ),
    ],
    plugins: [rewriteImports('main')],
  }),
]);
writeFileSync('dist/page/chunks.json', JSON.stringify(chunks));
