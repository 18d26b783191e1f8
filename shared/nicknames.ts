import { pick, type Random } from './random.js';

const HUES =
  'Amber Ashen Brisk Copper Dusky Ember Frosty Gilded Hazel Ivory Jade Misty Russet Silver Velvet Wild';
const BEASTS = 'Badger Crow Falcon Fox Hare Heron Lynx Marten Moth Newt Otter Owl Stag Swift Toad Wren';

/** For somebody who hasn't given a name, and for made-up duelers. */
export function nickname(random: Random): string {
  return `${pick(HUES.split(' '), random)} ${pick(BEASTS.split(' '), random)}`;
}

export function isNickname(name: string): boolean {
  const [hue = '', beast = '', more] = name.split(' ');
  return more === undefined && HUES.split(' ').includes(hue) && BEASTS.split(' ').includes(beast);
}
