import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { projectPath } from '../support/samples.js';

const FOLDER = projectPath('test/fixtures/releases');

/** What `npm run record-release` kept of each release. */
export const RELEASES = readdirSync(FOLDER).map((commit) => {
  const file = (name: string) => gunzipSync(readFileSync(`${FOLDER}/${commit}/${name}.gz`));
  return {
    commit,
    file,
    json: (name: string) => JSON.parse(String(file(`${name}.json`))),
  };
});
