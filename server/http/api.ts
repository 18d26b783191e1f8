import { type Request, type Response, Router } from 'express';
import { REFEREES } from '../../shared/games/referees.js';
import type { Answer, ErrorCode } from '../../shared/protocol/answers.js';
import { makerOfPass, PASS_HEADER } from '../../shared/room/passes.js';
import { type RoomState, summaryOf } from '../../shared/room/state.js';
import { digest } from '../identity.js';
import type { Lobby } from '../rooms/lobby.js';
import type { Room } from '../rooms/room.js';
import type { Rooms } from '../rooms/rooms.js';

const HTTP_STATUS: Partial<Record<ErrorCode, number>> = {
  bad_request: 400,
  forbidden: 403,
  not_found: 404,
  rate_limited: 429,
  unavailable: 503,
};

export function httpStatusOf(code: ErrorCode): number {
  return HTTP_STATUS[code] ?? 500;
}

/** The room that a route's `:code` names. */
export type FindRoom = (request: Request<{ code: string }>) => Promise<Answer<{ room: Room }>>;

export function sendError(response: Response, code: ErrorCode, message: string): void {
  response.status(httpStatusOf(code)).json({ ok: false, error: { code, message } });
}

type GameHandler = (room: Room, state: RoomState, request: Request, response: Response) => void;

/** The routes under /api/rooms. */
export function apiRoutes(findRoom: FindRoom, rooms: Rooms, lobby: Lobby): Router {
  /** Finds the room, and the game in it that `?game=N` asks for. */
  const withGame =
    (handle: GameHandler) => async (request: Request<{ code: string }>, response: Response) => {
      const found = await findRoom(request);
      if (!found.ok) return sendError(response, found.error.code, found.error.message);
      const { room } = found;
      const { game } = request.query;
      if (game !== undefined && !(typeof game === 'string' && /^\d{1,9}$/.test(game)))
        return sendError(response, 'bad_request', "game: expected a game's number, from 1.");
      const state = game === undefined ? room.log.state : await rooms.stateOf(room, Number(game));
      if (!state) return sendError(response, 'not_found', `This room has no game ${game}.`);
      handle(room, state, request, response);
    };

  return Router()
    .use((_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/', async (_request, response) => {
      response.json({ rooms: await lobby.listings() });
    })
    .get(
      '/:code',
      withGame((room, state, _request, response) => {
        response.json({ room: room.code, game: state.game, seq: room.log.seq, ...summaryOf(state) });
      }),
    )
    .get(
      '/:code/state',
      withGame((room, state, _request, response) => {
        response.json({ room: room.code, state, names: room.log.names });
      }),
    )
    .get('/:code/pass', async (request, response) => {
      const found = await findRoom(request);
      if (!found.ok) return sendError(response, found.error.code, found.error.message);
      const { log } = found.room;
      const context = { digest, now: Date.now(), unseal: (key: string) => log.unseal(key) };
      response.json({
        valid: makerOfPass(log.members, request.get(PASS_HEADER) ?? '', context) !== undefined,
      });
    })
    .get(
      '/:code/:file',
      withGame((room, state, request, response) => {
        const { downloads } = REFEREES[state.game];
        const file = String(request.params.file);
        const download = Object.hasOwn(downloads, file) ? downloads[file] : undefined;
        if (!download)
          return sendError(response, 'not_found', `This room offers ${Object.keys(downloads).join(', ')}.`);
        const text = download.render(state.play, room.log.names);
        if (text === null) return sendError(response, 'not_found', `There is no ${file} yet.`);
        response.type(download.contentType).send(text);
      }),
    )
    .use((_request, response) => sendError(response, 'not_found', 'There is no such route.'));
}
