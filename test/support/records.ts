/** A record as other programs and editors save it. Each keeps its lines' numbers. */
export const SAME_LINES = {
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  // A declared encoding of one byte a character is believed, so the line must say Latin-1 too.
  'Latin-1': (text) =>
    Buffer.from(text.replace(/(?<=^#character-encoding )ISO\S+/m, 'ISO-8859-1'), 'latin1'),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  NFD: (text) => Buffer.from(text.normalize('NFD')),
  tabs: (text) => Buffer.from(text.replace(/^>.*/gm, (line) => line.replaceAll(' ', '\t'))),
  'trailing spaces': (text) => Buffer.from(text.replaceAll('\n', '  \n')),
};

export const withBlankLines = (text) => text.replaceAll('\n', '\n\n');

/** An audit of `withBlankLines`, with its lines numbered as in the original. */
export const withoutBlankLines = (audit) =>
  JSON.parse(JSON.stringify(audit), (key, value) => (key === 'line' ? (value + 1) / 2 : value));

export async function audit(api, record, query = {}) {
  const response = await api.post(
    `/v1/games/audit?${new URLSearchParams(query)}`,
    Buffer.from(record),
    { 'Content-Type': 'application/octet-stream' },
  );
  if (response.status !== 200) throw new Error(response.text);
  return response.body;
}

export const faultsOf = ({ discrepancies }) =>
  discrepancies.map(({ line, code }) => `${line} ${code}`);
