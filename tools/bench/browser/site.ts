import { createServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import sirv from 'sirv';

export interface Site {
  url: string;
  /** Headers included, and with no compression beyond the files' own. */
  bytesSent(): number;
  close(): void;
}

/** Serves the built app on a free port of this computer. */
export async function serveBuild(): Promise<Site> {
  const server = createServer(sirv('dist', { dev: true, etag: true }));
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    bytesSent: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
