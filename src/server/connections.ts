// Adds two things that Node's HTTP server lacks: a time limit for a client to read a response, and
// a shutdown that lets every response finish.
import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import { Server as NetServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const SWEEP_MS = 250;
/**
 * If unread responses pass this size in all, a slow reader gets only one second, which bounds the
 * memory that those responses take.
 */
const MOST_UNSENT_BYTES = 64 * 1024 * 1024;

export class Connections {
  /**
   * For each open socket, its `bytesWritten` when that was last seen to change with data still
   * unsent, and the time of that change.
   */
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

  /**
   * Stops the server, and resolves once every response has been sent. The port stays open for
   * `graceMs`, and idle connections are closed once no socket has written anything for twice as
   * long.
   */
  async drain(graceMs: number): Promise<void> {
    // Tell each active client to close its connection. Otherwise the server could close a
    // kept-alive connection just as the client sends another request on it.
    this.server.prependListener('request', (_request, response: ServerResponse) => {
      response.setHeader('Connection', 'close');
    });
    await sleep(graceMs);
    // The HTTP server's own `close` would treat a connection as idle, and destroy it, while its
    // response is still being written. The TCP server's `close` only stops listening.
    const closed = once(NetServer.prototype.close.call(this.server), 'close');
    let before = this.progress();
    const closingIdle = setInterval(() => {
      const now = this.progress();
      if (now !== undefined && now === before) this.closeIdle();
      before = now;
    }, 2 * graceMs);
    await closed;
    clearInterval(closingIdle);
    clearInterval(this.sweeping);
    this.server.close();
  }

  /** Node does not count a connection as idle before its first request, though browsers open spares. */
  private closeIdle(): void {
    this.server.closeIdleConnections();
    for (const socket of this.sockets.keys()) if (socket.bytesRead === 0) socket.destroy();
  }

  /** The total bytes written to all sockets, or undefined if any socket still has unsent data. */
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
      // Unlike a normal close, a reset also frees the data that the operating system has queued.
      else if (now - seen.since > seconds * 1000) socket.resetAndDestroy();
    }
  }
}
