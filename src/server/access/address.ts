import type { Request } from 'express';
import ipaddr from 'ipaddr.js';

/** Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`, and the port changes with each connection. */
const WITH_PORT = /\[([^\]]{1,64})\](?::\d+)?|((?:\d{1,3}\.){3}\d{1,3}):\d+/g;
/** One subscriber has a whole IPv6 network of 56 bits. */
const NETWORK_BYTES = 7;

/** The caller's address, the same however a trusted proxy wrote it. */
export function addressOf(request: Request): string {
  const { headers, socket } = request;
  const forwarded = headers['x-forwarded-for'];
  // Express knows a trusted proxy in this list only by a bare address.
  if (typeof forwarded === 'string')
    headers['x-forwarded-for'] = forwarded.replace(WITH_PORT, '$1$2');
  const text = [request.ip, socket.remoteAddress].find((one) => one && ipaddr.isValid(one));
  if (!text) return 'unknown';
  const address = ipaddr.process(text);
  return address.kind() === 'ipv4'
    ? address.toString()
    : Buffer.from(address.toByteArray().slice(0, NETWORK_BYTES)).toString('hex');
}
