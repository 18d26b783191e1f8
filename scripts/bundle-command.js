import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { build } from 'esbuild';

// Node takes most of a millisecond to load each module, and the command has hundreds. So it is joined into a few
// chunks. The library, and the threads' scripts, stay as the compiler wrote them.

const CHUNKS = 'dist/cli';
/** Libraries of many small modules. The rest are loaded as installed, so that their updates count. */
const JOINED = ['zod', '@exodus/bytes'];

const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const installed = Object.keys({ ...dependencies, ...optionalDependencies }).filter(
  (name) => !JOINED.includes(name),
);
const isModule = (name) =>
  JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).type === 'module';

/** The name filter's. They are large, and `shared/` has no way to load a library in the middle of a decision. */
const WHEN_USED = ['obscenity', 'unhomoglyph'];

function standInFor(name) {
  const library = `require('${name}')`;
  if (!WHEN_USED.includes(name)) return `module.exports = ${library};`;
  const exported = createRequire(import.meta.url)(name);
  if (typeof exported === 'function') return `module.exports = (...values) => ${library}(...values);`;
  return `module.exports = { ${Object.keys(exported).map((key) => `get ${key}() { return ${library}.${key}; }`)} };`;
}

const plugin = {
  name: 'command',
  setup(bundler) {
    // A module that names its own file means the one that the compiler wrote.
    bundler.onLoad({ filter: /\.js$/, namespace: 'file' }, ({ path }) => {
      const own = JSON.stringify(`./${relative(resolve(CHUNKS), path).replaceAll('\\', '/')}`);
      return {
        contents: readFileSync(path, 'utf8').replaceAll(
          'import.meta.url',
          `new URL(${own}, import.meta.url).href`,
        ),
      };
    });
    // To import a CommonJS package, Node first scans its source for names. `require` needn't.
    bundler.onResolve({ filter: /^[@a-z]/ }, ({ path, kind }) => {
      if (!installed.includes(path)) return undefined;
      return kind !== 'import-statement' || isModule(path)
        ? { external: true }
        : { path, namespace: 'required' };
    });
    bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: standInFor(path),
    }));
  },
};

export function bundleCommand() {
  const licences = JOINED.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`);
  writeFileSync(`${CHUNKS}/licences.txt`, licences.join('\n'));
  return build({
    entryPoints: ['dist/cli/main.js', 'dist/cli/worker.js'],
    outdir: CHUNKS,
    chunkNames: 'chunk-[hash]',
    allowOverwrite: true,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    tsconfigRaw: {},
    external: installed.map((name) => `${name}/*`),
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    plugins: [plugin],
  });
}
