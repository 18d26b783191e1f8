import { LEVELS, type Level } from '../../../shared/games/labyrinth/computer/levels.js';

export const LEVEL_OPTIONS: [Level, string][] = LEVELS.map((level) => [
  level,
  level.charAt(0).toUpperCase() + level.slice(1),
]);
