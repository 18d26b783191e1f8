/** The page's switch sets it, and the server reads it. Browsers keep a cookie for 400 days at most. */
export const LANGUAGE_COOKIE = { name: 'duelhall-language', seconds: 400 * 24 * 60 * 60 };
