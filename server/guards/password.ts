import { timingSafeEqual } from 'node:crypto';
import { digest } from '../base/identity.js';
import { perMinute } from '../base/rate-limiter.js';

/** More than a class types by hand, since its teacher shares its address. */
const WRONG_TRIES_PER_MINUTE = 60;

/** A secret of the operator's, which can't be found by guessing fast or by timing. */
export class Password {
  private readonly wrongTries = perMinute(WRONG_TRIES_PER_MINUTE);

  constructor(private readonly secret: string) {}

  /** An address that has tried too often is refused the right one too, or the refusal would tell them apart. */
  check(address: string, given: string): 'right' | 'wrong' | 'too_many_tries' {
    if (!this.wrongTries.hasAny(address)) return 'too_many_tries';
    if (timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(this.secret)))) return 'right';
    this.wrongTries.charge(address);
    return 'wrong';
  }
}
