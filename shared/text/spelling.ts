/** A slip is a letter added, left out or changed. */
export function isWithinSlips(typed: string, meant: string, slips: number): boolean {
  if (Math.abs(typed.length - meant.length) > slips) return false;
  if (typed === meant) return true;
  const [typedRest, meantRest] = [typed.slice(1), meant.slice(1)];
  if (typed[0] === meant[0]) return isWithinSlips(typedRest, meantRest, slips);
  return (
    isWithinSlips(typedRest, meant, slips - 1) ||
    isWithinSlips(typed, meantRest, slips - 1) ||
    isWithinSlips(typedRest, meantRest, slips - 1)
  );
}
