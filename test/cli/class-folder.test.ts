import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { recipeFor, tidied } from '../../cli/class/languages.js';
import { filesOf, findSubmissions } from '../../cli/class/submissions.js';
import { folderWith } from '../support/cli.js';
import { describeNeeding, findProgram } from '../support/needs.js';
import { projectPath } from '../support/samples.js';

/** A number stands for so many zeros. */
function zip(files: Record<string, string | number | Buffer>) {
  const script = `import base64, io, json, sys, zipfile
out = io.BytesIO()
with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as z:
    for name, data in json.load(sys.stdin): z.writestr(name, bytes(data) if type(data) is int else base64.b64decode(data))
sys.stdout.buffer.write(out.getvalue())`;
  const entries = Object.entries(files).map(([name, data]) => [
    name,
    typeof data === 'number' ? data : Buffer.from(data).toString('base64'),
  ]);
  return execFileSync('python3', ['-c', script], { input: JSON.stringify(entries) });
}

async function listing(path: string) {
  const { submissions } = await findSubmissions(path);
  const describe = async (each) => [
    each.name,
    each.id,
    await filesOf(each).then(
      (files) => [...files.keys()].join(),
      (error) => error.message,
    ),
  ];
  return Promise.all(submissions.map(describe));
}

describeNeeding(findProgram('python3'), 'Install python3.', 'a class folder', () => {
  it("is read as Moodle, Canvas and a shared drive name it, without anybody's litter", async () => {
    const folder = folderWith({
      'Ana de Sá_11_assignsubmission_file_/bot.py': '',
      'Ana de Sá_11_assignsubmission_onlinetext_/onlinetext.html': '',
      'Bo Li_12_assignsubmission_file_Bot.java': '',
      'Bo Li_12_assignsubmission_file_Board.java': '',
      'curiemarie_LATE_13_900_bot-2.py': '',
      'curiemarie_LATE_13_901_search_tree.py': '',
      'Dee Jr./game/src/bot.cpp': '',
      'Dee Jr./game/cmake-build-debug/CMakeCCompilerId.c': '',
      'Dee Jr./game/.idea/misc.xml': '',
      'Dee Jr./game/out/Bot.class': '',
      'E\u0301lodie.zip': zip({
        'mine/bot.js': '',
        '__MACOSX/mine/._bot.js': '',
        'mine/node_modules/a/index.js': '',
      }),
      'Finn.c': '',
      'week1/marks.csv': '',
      'Hal/marks.csv': '',
      'Hal/bot.c': '',
      'Gus.tar.gz': '',
      'grades.xlsx': '',
      '.DS_Store': '',
    });
    writeFileSync(Buffer.from(`${folder}/Zo\xeb.py`, 'latin1'), '');
    expect(await listing(folder)).toEqual([
      ['Ana de Sá', '11', 'bot.py,onlinetext.html'],
      ['Bo Li', '12', 'Board.java,Bot.java'],
      ['curiemarie', '13', 'bot.py,search_tree.py'],
      ['Dee Jr.', undefined, 'bot.cpp'],
      ['Élodie', undefined, 'bot.js'],
      ['Finn', undefined, 'Finn.c'],
      ['Gus', undefined, 'Gus.tar.gz'],
      ['Hal', undefined, 'bot.c,marks.csv'],
      ['Zoë', undefined, 'Zoë.py'],
    ]);
  });

  it('may be one zip, with a folder around the class and zips inside', async () => {
    const folder = folderWith({ 'all.zip': zip({ '7b/Zoë/bot.py': '', '7b/Bo.zip': zip({ 'bot.c': '' }) }) });
    expect(await listing(join(folder, 'all.zip'))).toEqual([
      ['Bo', undefined, 'bot.c'],
      ['Zoë', undefined, 'bot.py'],
    ]);
  });

  it("may hold nothing but Moodle's download", async () => {
    const folder = folderWith({ 'all.zip': zip({ 'Ada_1_assignsubmission_file/bot.py': '' }) });
    expect(await listing(folder)).toEqual([['Ada', '1', 'bot.py']]);
  });

  it.each([
    ['climbs out', () => zip({ '../bot.py': '' }), 'reaches outside'],
    ['climbs out with backslashes', () => zip({ '..\\bot.py': '' }), 'reaches outside'],
    ['swells', () => zip({ 'a.zip': zip({ a: 11 * 2 ** 20 }), b: 11 * 2 ** 20 }), 'more than 20 MB'],
    ['is damaged', () => 'not a zip', 'not a zip file'],
    [
      'understates its size',
      () => {
        const bytes = zip({ a: 2 ** 20 });
        bytes.writeUInt32LE(10, bytes.lastIndexOf('PK\x01\x02') + 24);
        return bytes;
      },
      'too many bytes',
    ],
  ])('refuses a zip that %s, and reads the others', async (_, bytes, words) => {
    expect(await listing(folderWith({ 'Ada.zip': bytes(), 'Bo.py': '' }))).toEqual([
      ['Ada', undefined, expect.stringContaining(words)],
      ['Bo', undefined, 'Bo.py'],
    ]);
  });

  it('follows no link', async () => {
    const folder = folderWith({ 'Ada/bot.py': '', 'Bo/own.py': '' });
    symlinkSync('../Ada/bot.py', join(folder, 'Bo/bot.py'));
    symlinkSync('../Ada', join(folder, 'Bo/more'));
    symlinkSync('Ada', join(folder, 'Cy'));
    expect((await listing(folder)).map(([, , files]) => files)).toEqual(['bot.py', 'own.py', '']);
  });
});

describe("a submission's start", () => {
  const recipe = (files) =>
    recipeFor(tidied(new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]))));

  it.each([
    [
      'is the script that nothing imports',
      { 'a.py': 'input()', 'b.py': 'from a import x', 'test_b.py': 'import b' },
      './b.py',
    ],
    ['is the module that nothing requires', { 'a.js': "require('./lib/b.js')", 'lib/b.js': '' }, './a.js'],
    ["is not an IDE's sample", { 'main.py': 'print("Hi")', 'bot.py': 'input()' }, './bot.py'],
    [
      'is the Java class with main',
      {
        'Ada L.java':
          '\ufeffpackage a.b;\nclass Move {}\npublic class Bot {\n  class In {}\n  static void main() {} }',
      },
      'a.b.Bot',
    ],
  ])('%s', (_, files, start) => expect(recipe(files).run.at(-1)).toBe(start));

  it('is built with its parts, but not with one that it includes', () => {
    const { build } = recipe({
      'main.cpp': '#include "a.cpp"\nint main() {}',
      'a.cpp': '',
      'b.cpp': '// int main()',
    });
    expect(build.filter((word) => word.endsWith('.cpp'))).toEqual(['./main.cpp', './b.cpp']);
  });

  it('is not guessed', () => {
    expect(() => recipe({ 'v1.py': 'input()', 'v2.py': 'input()' })).toThrow('Keep one of v1.py, v2.py');
  });
});

describe("a pupil's own bot", () => {
  const own = Buffer.from('import sys\nfor line in sys.stdin: print("1 +")');
  const starter = (name: string) => [name, readFileSync(projectPath(`examples/starters/${name}`))] as const;

  it.each(['bot.py', 'bot.cpp'])(
    'is taken before the untouched starter %s, and the teacher is told',
    (name) => {
      const { run, choice } = recipeFor(new Map([starter(name), ['mine.py', own]]));
      expect([run.at(-1), choice]).toEqual(['./mine.py', `ran mine.py, and not ${name}`]);
    },
  );

  it('in two languages is a problem, since either may be meant', () => {
    const both = new Map([
      ['bot.py', own],
      ['bot.cpp', Buffer.from('int main() { std::cin; }')],
    ]);
    expect(() => recipeFor(both)).toThrow('several programs');
  });
});
