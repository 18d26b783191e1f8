/** Something the user can mend. The command line prints its message without a stack trace, and exits 1. */
export class UserError extends Error {
  override readonly name = 'UserError';
}
