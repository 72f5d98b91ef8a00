/** Is this a system error with one of these codes? */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** For `.catch`: errors with these codes become undefined, and any other is thrown again. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (hasCode(error, ...codes)) return undefined;
    throw error;
  };
}

/** For `.catch`: a path that does not exist gives undefined. */
export const ifMissing = ignoring("ENOENT", "ENOTDIR");
