import { tilejudge } from './processes';

/** Makes a key with the real command. */
export async function addKey(dataDir, name, perMinute?) {
  const quota = perMinute ? ['--per-minute', `${perMinute}`] : [];
  const { code, stdout, stderr } = await tilejudge([
    '--data-dir',
    dataDir,
    'key',
    'add',
    name,
    ...quota,
  ]);
  if (code !== 0) throw new Error(stderr);
  return stdout.trim();
}

export const bearer = (key) => ({ Authorization: `Bearer ${key}` });
