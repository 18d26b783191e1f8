import { json, type Request, type RequestHandler, Router } from 'express';
import { z } from 'zod';
import type { Answer } from '../../shared/protocol/answers.js';
import {
  LONGEST_BLOCK_DAYS,
  MAX_REPORT_LENGTH,
  MAX_ROOMS_FOUND,
  REPORT_REASONS,
} from '../../shared/protocol/operator.js';
import { refuseFor } from '../../shared/protocol/refusals.js';
import { perMinute } from '../base/rate-limiter.js';
import type { Proxies } from '../guards/addresses.js';
import type { Password } from '../guards/password.js';
import type { Operator } from '../operator/operator.js';
import { type FindRoom, refuseRoute, sendRefusal } from './api.js';
import { answering, requireIdentity, tokenOf, withChecked } from './requests.js';

const LONGEST_BLOCK_MS = LONGEST_BLOCK_DAYS * 24 * 60 * 60_000;
const REPORTS_PER_MINUTE = 30;

const readJson = json({ limit: 10_000 });
const searchSchema = z.object({
  q: z.string().trim().max(200).default(''),
  listed: z.stringbool().default(false),
  limit: z.coerce.number().int().min(1).max(MAX_ROOMS_FOUND).default(50),
});
const targetSchema = z.object({ target: z.string().trim().max(200) });
const blockSchema = targetSchema.extend({ ms: z.int().min(1).max(LONGEST_BLOCK_MS) });
const reportSchema = z.object({
  reason: z.enum(REPORT_REASONS),
  text: z
    .string()
    .max(MAX_REPORT_LENGTH)
    .default('')
    .transform((text) => text.replace(/[\p{Cc}\p{Cs}]+/gu, ' ').trim()),
});

/** Lets only the operator's secret through. */
export function requireSecret(secret: Password, proxies: Proxies): RequestHandler {
  return (request, response, next) => {
    const verdict = secret.check(proxies.addressOf(request), tokenOf(request) ?? '');
    response.set('Cache-Control', 'no-store');
    if (verdict === 'right') next();
    else if (verdict === 'wrong') sendRefusal(response, refuseFor('forbidden', 'wrong_secret'), 401);
    else sendRefusal(response, refuseFor('rate_limited', verdict));
  };
}

/** For under /api/operator, after `requireSecret`. */
export function operatorRoutes(operator: Operator): Router {
  const acting = (act: (target: string) => Promise<Answer>): RequestHandler =>
    answering(({ body }) => withChecked(targetSchema, body, ({ target }) => act(target)));

  const router = Router()
    .use(readJson)
    .get(
      '/',
      answering(() => operator.overview()),
    )
    .get(
      '/rooms',
      answering(({ query }) =>
        withChecked(searchSchema, query, ({ q, listed, limit }) =>
          operator.search({ text: q, onlyListed: listed, limit }),
        ),
      ),
    )
    .post(
      '/block',
      answering(({ body }) => withChecked(blockSchema, body, ({ target, ms }) => operator.block(target, ms))),
    );
  for (const act of ['unlist', 'delete', 'unblock', 'dismiss'] as const)
    router.post(
      `/${act}`,
      acting((target) => operator[act](target)),
    );
  return router.use(refuseRoute);
}

/** For under /api/rooms. */
export function reportRoute(operator: Operator, findRoom: FindRoom, proxies: Proxies): Router {
  const reports = perMinute(REPORTS_PER_MINUTE);
  const report = answering(async (request, response) => {
    const from = requireIdentity(request, response);
    if (!from.ok) return from;
    const found = await findRoom(request as Request<{ code: string }>);
    if (!found.ok) return found;
    return withChecked(reportSchema, request.body, async (fields) => {
      if (!reports.spend(proxies.addressOf(request)))
        return refuseFor('rate_limited', 'too_many_from_address');
      await operator.report(from.sender.person, { room: found.room.code, ...fields });
      return { ok: true };
    });
  });
  return Router().post('/:code/report', readJson, report);
}
