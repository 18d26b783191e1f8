import type { CreateRequest } from '../../../shared/protocol/requests.js';
import { hall } from '../connection.js';
import { goTo, roomPath } from '../links.js';
import { reporting } from '../ui/toasts.js';

/** How long a button stays busy while the browser leaves for the new room. */
const LEAVING_MS = 2000;

export function openNewRoom(request: CreateRequest): Promise<boolean> {
  return reporting(
    hall.create(request).then((code) => {
      goTo(roomPath(code));
      return new Promise((resolve) => setTimeout(resolve, LEAVING_MS));
    }),
  );
}
