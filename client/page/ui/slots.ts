import { type ComponentChild, h, isValidElement, type VNode } from 'preact';

/** No name or message can hold this character. */
const MARK = '\0';

type WithMarkup<Params> = {
  [Name in keyof Params]: Params[Name] | (string extends Params[Name] ? VNode : never);
};

/**
 * A whole message with markup for some of its text parameters, wherever its language puts them:
 * `withSlots(words.youAreIn, { name: <bdi>{name}</bdi>, house })`. `around` draws the words between them.
 */
export function withSlots<Params extends object>(
  message: (params: Params) => string,
  params: NoInfer<WithMarkup<Params>>,
  around: (words: string) => ComponentChild = (words) => words,
): ComponentChild[] {
  const marked = Object.entries(params).map(([name, value]) => [
    name,
    isValidElement(value) ? MARK + name + MARK : value,
  ]);
  return message(Object.fromEntries(marked))
    .split(MARK)
    .map((part, index) => (index % 2 ? (params[part as keyof Params] as VNode) : part && around(part)));
}

/** For `around`: words that only a screen reader gets. */
export function unseen(words: string): ComponentChild {
  return h('span', { class: 'unseen' }, words);
}

/** Keeps a screen reader from running a headline into the words after it. */
export function stopAfter(headline: string): string {
  return /[.!?]$/.test(headline) ? ' ' : '. ';
}
