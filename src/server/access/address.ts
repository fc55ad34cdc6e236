import type { Request } from 'express';
import ipaddr from 'ipaddr.js';

/**
 * Matches an address with a port, such as `192.0.2.1:4711` or `[2001:db8::1]:4711`. Some proxies
 * add the port, which changes with each connection and so cannot identify a caller.
 */
const WITH_PORT = /\[([^\]]{1,64})\](?::\d+)?|((?:\d{1,3}\.){3}\d{1,3}):\d+/g;
/** An internet provider gives one customer a whole IPv6 /56 network, so only 7 bytes count. */
const NETWORK_BYTES = 7;

/** Identifies the caller by IP address, in one form however a trusted proxy wrote the address. */
export function addressOf(request: Request): string {
  const { headers, socket } = request;
  const forwarded = headers['x-forwarded-for'];
  // Express recognises a trusted proxy in this header only if its address has no port.
  if (typeof forwarded === 'string')
    headers['x-forwarded-for'] = forwarded.replace(WITH_PORT, '$1$2');
  const text = [request.ip, socket.remoteAddress].find((one) => one && ipaddr.isValid(one));
  if (!text) return 'unknown';
  const address = ipaddr.process(text);
  return address.kind() === 'ipv4'
    ? address.toString()
    : Buffer.from(address.toByteArray().slice(0, NETWORK_BYTES)).toString('hex');
}
