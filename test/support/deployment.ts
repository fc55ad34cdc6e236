import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inPackage } from '../../src/paths';
import { eventually, freePort, useProcesses } from './processes';
import { useScratch } from './scratch';

/** The real Redis and nginx, on loopback. */
export function useDeployment() {
  const [scratch, processes] = [useScratch(), useProcesses()];

  async function startRedis(port) {
    const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', '', '--dir', scratch()];
    const redis = processes.start('redis-server', args);
    await eventually(() => redis.output().includes('Ready to accept'));
    return redis;
  }

  /** Two replicas and Redis behind the shipped configuration, with only its addresses and folders changed. */
  async function deploy(settings, listen = (address) => `listen ${address};`) {
    const [redisPort, nginxPort, folder] = [await freePort(), await freePort(), scratch()];
    const redis = await startRedis(redisPort);
    const all = {
      TILEJUDGE_WORKERS: '1',
      TILEJUDGE_DATA_DIR: scratch(),
      TILEJUDGE_TRUST_PROXY: '1',
      ...settings,
      TILEJUDGE_REDIS_URL: `redis://127.0.0.1:${redisPort}`,
    };
    const replicas = await Promise.all([processes.serve(all), processes.serve(all)]);
    const address = `127.0.0.1:${nginxPort}`;
    const configuration = readFileSync(inPackage('deploy', 'nginx.conf'), 'utf8')
      .replace(/replica(\d):3000/g, (_, number) => new URL(replicas[number - 1].url).host)
      .replaceAll('/tmp/', `${folder}/`)
      .replace('listen 8080;', listen(address));
    chmodSync(folder, 0o755);
    writeFileSync(path.join(folder, 'nginx.conf'), configuration);
    const args = ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf', '-g', 'daemon off;'];
    processes.start('nginx', args);
    const url = `http://${address}`;
    await eventually(() => fetch(`${url}/readyz`));
    return { url, replicas, redis, redisPort };
  }

  return { scratch, processes, startRedis, deploy };
}
