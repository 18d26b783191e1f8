import type { Report } from './room/schemas.js';

type Request = Report['request'];

/** The next event like this one: "Week 3" becomes "Week 4", and a start time moves on by whole weeks of the reader's clock. */
export function nextLike(request: Request, now: number): Request {
  const { title, startsAt } = request;
  const start = new Date(startsAt ?? 0);
  do start.setDate(start.getDate() + 7);
  while (startsAt !== undefined && start.getTime() <= now);
  // Only a last number that stands alone, and is too small for a year.
  const counted = title?.replace(
    /(^|[\s#])(\d{1,2})$/,
    (_, before, number) => `${before}${Number(number) + 1}`,
  );
  return { ...request, title: counted, startsAt: startsAt && start.getTime() };
}
