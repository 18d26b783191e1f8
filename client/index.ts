export { connect, Hall } from './hall.js';
export type { LinkOptions as ConnectOptions, LinkStatus as ConnectionStatus } from './link.js';
export type { LiveRoom } from './live-room.js';
export { RefusedError } from './refused-error.js';
export { newSecret } from './secrets.js';
