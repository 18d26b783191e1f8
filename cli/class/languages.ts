import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { builtPath } from '../../server/base/settings.js';
import { decodeText } from '../../shared/text/decode.js';
import { Problem } from '../programs/fault.js';

interface Source {
  path: string;
  stem: string;
  /** Without comments. */
  code: string;
  /** The words in a script's import statements, once they are needed. */
  imports?: Set<string>;
}

/** Commands for the submission's folder. Each begins with a tool's name, or with the path of what was built. */
export interface Recipe {
  build?: string[];
  run: string[];
  /** Which file was taken, if there were others in which a program can start. */
  choice?: string;
}

interface Language {
  extension: RegExp;
  /** Whether a program can start in this file. */
  isEntry(source: Source, others: Source[]): boolean;
  /** `parts` are the sources in which none starts, and `paths` are all the files. */
  recipe(entry: Source, parts: Source[], paths: string[]): Recipe;
}

/** No submission has a file of this name, because those with a dot in front are litter. */
const BUILT = './.built';
const JAVA_MAIN = /\bvoid\s+main\s*\(/;
/** Java would size its memory and its threads by the whole machine. */
const JAVA_OPTIONS = ['-Xmx256m', '-XX:+UseSerialGC', '-XX:ActiveProcessorCount=2', '-XX:-UsePerfData'];
const TEST = /(^|\/)tests?[/_.]|[_.]tests?\.\w+$|Tests?\.\w+$/;

function script(extension: RegExp, statement: RegExp, ...command: string[]): Language {
  function importsOf(source: Source): Set<string> {
    source.imports ??= new Set(
      source.code
        .match(statement)
        ?.join()
        .split(/[^\p{L}\p{N}_-]+/u),
    );
    return source.imports;
  }
  return {
    extension,
    isEntry: ({ stem }, others) => stem !== '__init__' && !others.some((other) => importsOf(other).has(stem)),
    recipe: ({ path }) => ({ run: [...command, path] }),
  };
}

const C_FAMILY: Language = {
  extension: /\.(c|cc|cpp|cxx)$/i,
  isEntry: ({ code }) => /\bmain\s*\(/.test(code),
  recipe(entry, parts, paths): Recipe {
    const includes = [entry, ...parts]
      .flatMap(({ code }) => code.match(/#\s*include\s*"[^"\n]*"/g) ?? [])
      .join();
    const isIncluded = (path: string): boolean =>
      ['"', '/'].some((before) => includes.includes(`${before}${posix.basename(path)}"`));
    const files = [entry, ...parts.filter(({ path }) => !isIncluded(path))].map(({ path }) => path);
    const folders = new Set(
      paths.filter((path) => /\.h(pp)?$/i.test(path)).map((path) => `-I${posix.dirname(path)}`),
    );
    const compiler = files.every((path) => path.endsWith('.c'))
      ? ['gcc']
      : ['g++', '-std=gnu++20', '-x', 'c++'];
    return {
      build: [...compiler, '-O2', '-w', '-pthread', ...folders, '-o', BUILT, ...files, '-lm'],
      run: [BUILT],
    };
  },
};

const JAVA: Language = {
  extension: /\.java$/i,
  isEntry: ({ code }) => JAVA_MAIN.test(code),
  recipe({ path, stem, code }, parts): Recipe {
    const inPackage = /^[ \t]*package\s+([^\s;]+)/m.exec(code)?.[1]?.split('.') ?? [];
    const classes = code
      .slice(0, code.search(JAVA_MAIN))
      .matchAll(/^(?:public |final )*class\s+([\p{L}\w$]+)/gmu);
    const main = [...inPackage, [...classes].at(-1)?.[1] ?? stem].join('.');
    // Through this, javac finds a class that the entry needs and that has a main of its own.
    const root = posix.join(posix.dirname(path), ...inPackage.map(() => '..'));
    const options = [
      '-encoding',
      'UTF-8',
      '-proc:none',
      '-nowarn',
      '-sourcepath',
      root.startsWith('..') ? '.' : root,
    ];
    const forJava = [...JAVA_OPTIONS, '-XX:TieredStopAtLevel=1'].map((option) => `-J${option}`);
    return {
      build: ['javac', ...forJava, ...options, '-d', BUILT, path, ...parts.map((part) => part.path)],
      run: ['java', ...JAVA_OPTIONS, '-cp', BUILT, main.replace(/^[-@]+/, '')],
    };
  },
};

const LANGUAGES = [
  C_FAMILY,
  JAVA,
  script(/\.py$/i, /^[ \t]*(import|from) .*/gm, 'python3', '-B'),
  script(/\.[cm]?js$/i, /(from|import|require)[ (]*['"]\.[^'"\n]*/g, 'node', '--max-old-space-size=256'),
];

export const isSource = (path: string): boolean => LANGUAGES.some(({ extension }) => extension.test(path));

/** With its sources in UTF-8, and each Java file named for its public class, which a download may have undone. */
export function tidied(files: Map<string, Buffer>): Map<string, Buffer> {
  const result = new Map<string, Buffer>();
  for (const [path, bytes] of files) {
    const text = isSource(path) || /\.h(pp)?$/i.test(path) ? decodeText(bytes) : undefined;
    const name =
      text?.ok &&
      JAVA.extension.test(path) &&
      /^public (?:\w+ )*?(?:class|interface|enum|record) ([\p{L}\w$]+)/mu.exec(text.value)?.[1];
    const proper = name ? posix.join(posix.dirname(path), `${name}.java`) : path;
    result.set(
      files.has(proper) || result.has(proper) ? path : proper,
      text?.ok ? Buffer.from(text.value) : bytes,
    );
  }
  return result;
}

/** How likely it is that the pupil means this file, of several in which a program can start. */
function likelihood({ path, stem, code }: Source): number {
  const byName = /^(bot|duel)$/i.test(stem) ? 3 : /^(main|index)$/i.test(stem) ? 2 : 0;
  const readsInput = /stdin|input\(|\bcin\b|scanf|System\.in/.test(code);
  return byName + (readsInput ? 2 : 0) - path.split('/').length / 100;
}

const STARTERS = builtPath('../examples/starters');
const wordsOf = (bytes?: Buffer): string => String(bytes).replace(/\s/g, '');

/** Pupils often hand in the starter too, untouched, beside their own work. */
function isStarter(bytes?: Buffer): boolean {
  return readdirSync(STARTERS).some((file) => wordsOf(readFileSync(join(STARTERS, file))) === wordsOf(bytes));
}

export function recipeFor(files: Map<string, Buffer>): Recipe {
  // With this in front, no tool takes a file's name for an option.
  const paths = [...files.keys()].map((path) => `./${path}`);
  const all = [...files]
    .filter(([path]) => isSource(path))
    .map(([path, bytes]) => ({
      path: `./${path}`,
      stem: posix.parse(path).name,
      code: bytes.toString().replace(/^[ \t]*\/\*.*?(\*\/|$(?!.))|^[ \t]*\/\/[^\n]*/gms, ''),
    }));
  const names = (list: string[]): string =>
    list
      .slice(0, 10)
      .map((path) => path.slice(2))
      .join(', ');
  if (all.length === 0)
    throw new Problem(
      'It has no Python, C, C++, Java or JavaScript file.',
      paths.length > 0 ? `It has: ${names(paths)}` : '',
    );
  const untested = all.filter(({ path }) => !TEST.test(path));
  const entries = LANGUAGES.flatMap((language) => {
    const sources = (untested.length > 0 ? untested : all).filter(({ path }) =>
      language.extension.test(path),
    );
    const own = sources.filter((source) =>
      language.isEntry(
        source,
        sources.filter((other) => other !== source),
      ),
    );
    const parts = sources.filter((source) => !own.includes(source));
    // Where no file looks like a start, the compiler's own words say best what is wrong.
    const [starts, doubt] = own.length > 0 ? [own, 0] : [sources, 10];
    return starts.map((entry) => ({
      path: entry.path,
      rank: likelihood(entry) - doubt - (isStarter(files.get(entry.path.slice(2))) ? 6 : 0),
      recipe: () =>
        language.recipe(
          entry,
          parts.filter((part) => part !== entry),
          paths,
        ),
    }));
  });
  const best = Math.max(...entries.map(({ rank }) => rank));
  const [first, ...rivals] = entries.filter(({ rank }) => rank === best);
  const others = entries.flatMap(({ path, rank }) => (path === first?.path || rank < -4 ? [] : path));
  if (first && (rivals.length === 0 || best < -4))
    return {
      ...first.recipe(),
      ...(others.length > 0 && { choice: `ran ${names([first.path])}, and not ${names(others)}` }),
    };
  const tied = entries.flatMap(({ path, rank }) => (rank === best ? path : []));
  throw new Problem('It has several programs.', `Keep one of ${names(tied)}, or name it "main".`);
}
