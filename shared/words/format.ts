/** A word or a whole message for each plural category that a language tells apart. */
export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** How one language writes numbers, plurals and lists. */
export interface Formats {
  /** "62,500". */
  number(value: number): string;
  /** "62.5K". */
  shortNumber(value: number): string;
  /** In the reader's time zone, which it names. */
  dateAndTime(time: number): string;
  plural(count: number, forms: PluralForms): string;
  /** "1 duel", "62,500 duels". Where `other` is left out, it is the language's usual plural. */
  counted(count: number, one: string, other?: string): string;
  /** "A", "A and B", "A, B and C". */
  listed(items: readonly string[], conjunction?: 'and' | 'or'): string;
}

/** `listLocale` is for a language whose regions write lists and dates differently. */
export function formatsFor(locale: string, listLocale: string = locale): Formats {
  // Made when first used, since a server that starts would wait for them.
  let plurals: Intl.PluralRules;
  let numbers: Intl.NumberFormat;
  const plural: Formats['plural'] = (count, forms) => {
    // Brazil's rules in Intl make zero singular, where people write "0 pontos".
    plurals ??= new Intl.PluralRules(locale === 'pt' ? 'pt-PT' : locale);
    return forms[plurals.select(count)] ?? forms.other;
  };
  const number: Formats['number'] = (value) => {
    numbers ??= new Intl.NumberFormat(locale);
    return numbers.format(value);
  };
  return {
    number,
    shortNumber: (value) =>
      value.toLocaleString(locale, { notation: 'compact', maximumSignificantDigits: 3 }),
    dateAndTime: (time) =>
      new Date(time).toLocaleString(listLocale, {
        day: 'numeric',
        month: 'short',
        year: 'numeric',
        hour: '2-digit',
        minute: '2-digit',
        timeZoneName: 'short',
      }),
    plural,
    counted: (count, one, other = locale === 'de' ? one : `${one}s`) =>
      `${number(count)} ${plural(count, { one, other })}`,
    listed: (items, conjunction) =>
      new Intl.ListFormat(listLocale, { type: conjunction === 'or' ? 'disjunction' : 'conjunction' }).format(
        items,
      ),
  };
}

const DATE_STYLES = {
  date: { dateStyle: 'medium' },
  utcDate: { dateStyle: 'medium', timeZone: 'UTC' },
  time: { timeStyle: 'short' },
  both: { dateStyle: 'medium', timeStyle: 'short' },
} as const;

/** Apart from `Formats`, which every page loads, as few show a date. */
export function dated(locale: string, style: keyof typeof DATE_STYLES, time: number): string {
  return new Date(time).toLocaleString(locale, DATE_STYLES[style]);
}

// The rest is English, for its catalogue, the terminal and the transcript. British lists have no Oxford comma.
export const { number, shortNumber, dateAndTime, plural, counted, listed }: Formats = formatsFor(
  'en',
  'en-GB',
);

/** "64 KB", "16 MB". */
export function byteSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.round(bytes / 2 ** 10)} KB` : `${Math.round(bytes / 2 ** 20)} MB`;
}

/** "1:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "2½", "½", "3". */
export function withHalves(points: number): string {
  return String(points).replace(/^0\.5$|\.5$/, '½');
}
