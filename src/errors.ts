/** The job cannot be done, for a reason that the user can act on. It is shown without a stack trace. */
export class UserError extends Error {
  override readonly name = "UserError";
}
