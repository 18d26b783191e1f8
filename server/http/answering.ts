import type { Request, RequestHandler, Response } from 'express';
import type { z } from 'zod';
import type { Answer } from '../../shared/protocol/answers.js';
import { check } from '../../shared/protocol/refusals.js';
import { sendRefusal } from './api.js';

/** Sends a refusal with its status, and anything else as it is. */
export function answering(serve: (request: Request, response: Response) => Promise<object>): RequestHandler {
  return async (request, response) => {
    const answer = (await serve(request, response)) as Answer;
    if (answer.ok === false) sendRefusal(response, answer);
    else response.json(answer);
  };
}

export async function withChecked<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  serve: (value: Value) => Promise<object>,
): Promise<object> {
  const checked = check(schema, input ?? {});
  return checked.ok ? serve(checked.value) : checked;
}
