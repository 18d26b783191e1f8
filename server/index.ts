export { createDuelhall, type Duelhall, type DuelhallOptions } from './duelhall.js';
export type { Limits } from './limits.js';
export { type RunningServer, type ServeOptions, serve } from './serve.js';
