import { execFile } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { useDeployment } from '../support/deployment';
import { blockIn, examplesIn } from '../support/docs';
import { CLI, eventually } from '../support/processes';

const PAGE = 'docs/internet.md';
const { scratch, deploy } = useDeployment();

test('the page on putting the service on the internet works as it is written', async () => {
  const cwd = scratch();
  symlinkSync(CLI, path.join(cwd, 'tilejudge'));
  const env = { PATH: `${cwd}:${process.env.PATH}`, CURL_CA_BUNDLE: 'fullchain.pem', KEY: '' };
  const run = async (script) =>
    (await promisify(execFile)('bash', ['-e', '-c', script], { cwd, env })).stdout;

  env.KEY = await run(`${blockIn(PAGE, 'sh')} printf %s "$KEY"`);
  await run(
    'openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1',
  );
  const lines = blockIn(PAGE, 'ini').trim().split('\n');
  const settings = Object.fromEntries(lines.map((line) => line.split('=')));
  const { url } = await deploy(
    { ...settings, TILEJUDGE_DATA_DIR: path.join(cwd, settings.TILEJUDGE_DATA_DIR) },
    (address) => blockIn(PAGE, 'nginx').replace('443', address).replaceAll('/etc/tilejudge', cwd),
  );

  const examples = examplesIn(PAGE);
  expect(examples.length).toBeGreaterThan(3);
  for (const { command, output } of examples) {
    const check = async () => {
      const printed = await run(command.replaceAll('words.example.com', new URL(url).host));
      expect(`${command}\n${printed}`).toBe(`${command}\n${output}`);
      return true;
    };
    // On a busy machine, a replica may need longer than the page's `sleep` to see a removed key.
    await (command.startsWith('curl') ? eventually(check) : check());
  }
});
