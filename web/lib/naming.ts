/** Puts the name of the file at fault before an error's message. */
export async function naming<Result>(name: string | undefined, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw name && cause instanceof Error ? new Error(`${name}: ${cause.message}`, { cause }) : cause;
  }
}
