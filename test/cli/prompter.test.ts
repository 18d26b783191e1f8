import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { startNode } from '../support/cli.js';
import { projectPath } from '../support/samples.js';

const SCRIPT = `
  import { Prompter } from ${JSON.stringify(pathToFileURL(projectPath('dist/cli/prompter.js')))};
  const prompter = new Prompter();
  const controller = new AbortController();
  const question = prompter.ask('First: ', controller.signal);
  controller.abort();
  const results = [await question, prompter.ended, await prompter.ask('Second: ')];
  results.push(await prompter.ask('Third: '), prompter.ended);
  prompter.close();
  console.log(JSON.stringify(results));
`;

it('gives the next answer to the next question when one is cancelled', async () => {
  const { child, waitFor, finished } = startNode(['--input-type=module', '--eval', SCRIPT]);
  await waitFor('Second: ');
  child.stdin.end(' yes \n');
  expect((await finished).stdout).toBe('First: \nSecond: yes\nThird: \n[null,false,"yes",null,true]\n');
});
