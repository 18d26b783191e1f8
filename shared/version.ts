/**
 * The version in package.json, for code that can't read that file. Each release has its own, because a client
 * folds events only for a server of the same version.
 */
export const VERSION = '0.2.0';
