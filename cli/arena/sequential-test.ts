export type Verdict = 'better' | 'worse' | 'no_difference';

/** Each of the three verdicts is wrong at most this often. "Different" is two of them, which share it. */
const ERROR_RATE = 0.05;
/** Small stakes find a small edge, and large ones find a large edge soon. */
const STAKES = [0.1, 0.2, 0.4, 0.8];

/**
 * The evidence that some values have a mean above 0, as the wealth of a gambler who bets that they do. If they don't,
 * it reaches 1/p with a chance of at most p, however often one looks and whatever their distribution (Ville's inequality).
 * For each stake it is a likelihood ratio, as in Wald's test.
 */
class Evidence {
  private wealths = STAKES.map((stake) => ({ stake, wealth: 1 / STAKES.length }));
  isEnough = false;

  /** No value is below -`floor`. */
  constructor(
    private readonly errorRate: number,
    private readonly floor = 1,
  ) {}

  add(value: number): void {
    for (const each of this.wealths) each.wealth *= 1 + (each.stake * value) / this.floor;
    this.isEnough ||= this.wealths.reduce((sum, { wealth }) => sum + wealth, 0) >= 1 / this.errorRate;
  }
}

/**
 * Gives a function that takes the new bot's points from each pair of games, 0 to 2, and gives a verdict once there is one.
 * `no_difference` means that the bots are within `marginElo` of each other.
 */
export function sequentialTest(marginElo: number): (points: number) => Verdict | null {
  const margin = 2 / (1 + 10 ** (-marginElo / 400)) - 1;
  const [better, worse] = [new Evidence(ERROR_RATE / 2), new Evidence(ERROR_RATE / 2)];
  const [notBetter, notWorse] = [new Evidence(ERROR_RATE, 1 - margin), new Evidence(ERROR_RATE, 1 - margin)];
  return (points) => {
    const edge = points - 1;
    better.add(edge);
    worse.add(-edge);
    notBetter.add(margin - edge);
    notWorse.add(margin + edge);
    if (better.isEnough) return 'better';
    if (worse.isEnough) return 'worse';
    return notBetter.isEnough && notWorse.isEnough ? 'no_difference' : null;
  };
}
