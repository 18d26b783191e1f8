import { expect, test } from 'vitest';
import { range } from '../../../shared/lists.js';
import { seededRandom } from '../../../shared/random.js';
import { nickname } from '../../../shared/room/people.js';
import { isRude } from '../../../shared/text/rudeness.js';

test('real names and generated ones pass the filter', () => {
  const real =
    `Dickson Dickinson Hancock Cockburn Analisa Anália Fukuda Cummings Hassan Cassandra Shital Yamashita
    Anushka Semenov Sexton Arsène Titus Nigel Nazir Phuc 李明 Ева Annalena annalena ANNALENA Annalisa Annalise Fagner
    Negrón Lakshit Harshit Fagan Hanus Sanusi György Rangga Assya Vodička Goedicke Kikelomo Fu Bích Dildora Гліб`.split(
      /\s+/,
    );
  const random = seededRandom(1);
  expect([...real, 'J. K. Dickson', ...range(3000).map(() => nickname(random))].filter(isRude)).toEqual([]);
});

test.each([
  'shit',
  'Sh1t',
  's h i t',
  's.h.i.t',
  'shiiit',
  'BigDick',
  'Dickson shit',
  'Hitler',
  '🖕',
  ...'anal AnalKing fag faggot FAGS negro bullshit shithead Shitlord DogShit pieceofshit faggy fu.ck asshole dumbass arsehole cumshot titties bigdick dickhead fuck fuk fuuuck bitch'.split(
    ' ',
  ),
])('%s does not', (name) => {
  expect(isRude(name)).toBe(true);
});
