export function toUrl({
  address,
  port,
}: {
  readonly address: string;
  readonly port: number;
}): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
}
