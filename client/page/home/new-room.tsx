import type { ComponentChildren, VNode } from 'preact';
import type { RefusedError } from '../../../shared/protocol/answers.js';
import type { CreateRequest } from '../../../shared/protocol/requests.js';
import { hall } from '../connection.js';
import { goTo, roomPath } from '../links.js';
import { recall, remember } from '../storage.js';
import { useBusy } from '../ui/hooks.js';
import { reporting } from '../ui/toasts.js';

/** How long a button stays busy while the browser leaves for the new room. */
const LEAVING_MS = 2000;

const PASSWORD_KEY = 'host-password';

/** Null if the server wants its password for hosts, and the person gives none. */
async function create(request: CreateRequest, typed?: string): Promise<string | null> {
  const hostPassword = typed ?? recall(PASSWORD_KEY, undefined);
  try {
    const code = await hall.create({ ...request, hostPassword });
    if (typed) remember(PASSWORD_KEY, typed);
    return code;
  } catch (error) {
    if (!(error as RefusedError).reason?.endsWith('_host_password')) throw error;
    const next = await (await import('../ui/password.js')).askHostPassword(typed !== undefined);
    return next && create(request, next);
  }
}

/** `prepare` is given the new room's code before the page goes there. */
export function openNewRoom(
  request: CreateRequest,
  prepare?: (code: string) => Promise<unknown>,
): Promise<boolean> {
  return reporting(
    create(request).then(async (code) => {
      if (!code) return undefined;
      await prepare?.(code);
      goTo(roomPath(code));
      return new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
    }),
  );
}

interface OpenRoomProps {
  request: CreateRequest;
  class: string;
  children: ComponentChildren;
}

/** Opens a room with one tap. */
export function OpenRoomButton({ request, ...button }: OpenRoomProps): VNode {
  const [isBusy, run] = useBusy();
  return (
    <button type="button" disabled={isBusy} onClick={() => run(() => openNewRoom(request))} {...button} />
  );
}
