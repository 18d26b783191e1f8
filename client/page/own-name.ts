import { askRoute } from '../routes.js';
import { SERVICE_URL } from './links.js';
import { recall, remember } from './storage.js';

/** Has the server keep the name that was chosen here, for the person's other devices. The next page tries again if this fails. */
export async function sendOwnName(token: string): Promise<void> {
  const name = recall('name', '');
  await askRoute(SERVICE_URL, token, 'POST', 'me/name', { name });
  if (recall('name', '') === name) remember('name-unsent', null);
}
