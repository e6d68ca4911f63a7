/** One connection for all callers, opened on first use, and again after it has failed or been lost. */
export function sharedConnection<Database extends { close(): void }>(
  open: (onLost: () => void) => Promise<Database>,
): () => Promise<Database> {
  let connection: Promise<Database> | undefined;
  const onLost = (): void => {
    void connection?.then((database) => database.close());
    connection = undefined;
  };
  return () =>
    (connection ??= open(onLost).catch((error: unknown) => {
      connection = undefined;
      throw error;
    }));
}
