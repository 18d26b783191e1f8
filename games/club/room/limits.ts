import { MAX_ROOM_DUELERS } from '../../duel/room/limits.js';

/** One squad for each house fills the room. */
export const MAX_SQUAD_SIZE = MAX_ROOM_DUELERS / 4;
export const MAX_SQUAD_ENERGY = 1000;
export const MAX_TOURNAMENTS = 20;
export const MAX_DEPLOY_MS = 60 * 60_000;
