export const percent = (share) => (Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`);
export const rounded = (value) => (Number.isNaN(value) ? '-' : String(Math.round(value)));
export const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHeader(...titles) {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}
