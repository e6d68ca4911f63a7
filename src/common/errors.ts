/** Bad input, with a message fit to show the user as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Input that is too large as a whole, so that there is no use in going on to its next part. */
export class LimitError extends InputError {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
