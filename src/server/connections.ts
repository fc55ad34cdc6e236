// What Node's server leaves undone: a limit on writing an answer, and a stop that cuts none short.
import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import { Server as NetServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const SWEEP_MS = 250;
/** With more than this waiting to be read, a slow reader gets only a second, so that memory is bounded. */
const MOST_UNSENT_BYTES = 64 * 1024 * 1024;

export class Connections {
  /** Each open socket, how much it had been given to write, and since when some of that has waited. */
  private readonly sockets = new Map<Socket, { bytes: number; since: number }>();
  private readonly sweeping = setInterval(() => this.dropSlowReaders(), SWEEP_MS).unref();

  constructor(
    private readonly server: Server,
    private readonly writeSeconds: number,
  ) {
    server.on('connection', (socket: Socket) => {
      this.sockets.set(socket, { bytes: 0, since: 0 });
      socket.once('close', () => this.sockets.delete(socket));
    });
  }

  /** Resolves once every answer is out. A connection is closed after `graceMs` without one. */
  async drain(graceMs: number): Promise<void> {
    // A busy client is told to hang up, rather than find its kept-alive connection closed under a request.
    this.server.prependListener('request', (_request, response: ServerResponse) => {
      response.setHeader('Connection', 'close');
    });
    await sleep(graceMs);
    // The HTTP server's own close takes an answer that is still being written for an idle connection.
    const closed = once(NetServer.prototype.close.call(this.server), 'close');
    let before = this.progress();
    const closingIdle = setInterval(() => {
      const now = this.progress();
      if (now !== undefined && now === before) this.server.closeIdleConnections();
      before = now;
    }, 2 * graceMs);
    await closed;
    clearInterval(closingIdle);
    clearInterval(this.sweeping);
    this.server.close();
  }

  /** The bytes written to all sockets, unless some are still waiting to go out. */
  private progress(): number | undefined {
    const sockets = [...this.sockets.keys()];
    if (sockets.some(({ writableLength }) => writableLength > 0)) return undefined;
    return sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0);
  }

  private dropSlowReaders(): void {
    const now = performance.now();
    let unsent = 0;
    for (const { writableLength } of this.sockets.keys()) unsent += writableLength;
    const seconds = unsent > MOST_UNSENT_BYTES ? 1 : this.writeSeconds;
    for (const [socket, seen] of this.sockets) {
      if (socket.writableLength === 0) continue;
      if (socket.bytesWritten !== seen.bytes)
        Object.assign(seen, { bytes: socket.bytesWritten, since: now });
      // A reset also frees what the system has queued.
      else if (now - seen.since > seconds * 1000) socket.resetAndDestroy();
    }
  }
}
