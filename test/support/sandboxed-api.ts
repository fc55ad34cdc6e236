import { BackgroundThread } from '../../src/api/http/scheduler/background-thread';
import { readConfig } from '../../src/server/config';
import { startService } from '../../src/server/service';
import { TEST_SETTINGS, useRequests } from './api';
import { useScratch } from './scratch';
import { steadyThreads } from './threads';

steadyThreads(BackgroundThread);

/** Like `useApi`, but from source and in Jest's sandbox. That is slower, and lets a test spy on the service. */
export function useSandboxedApi(settings = {}, fillDataDir?) {
  const dataDir = useScratch()();
  let service;
  beforeAll(async () => {
    await fillDataDir?.(dataDir);
    service = await startService(
      readConfig({ ...TEST_SETTINGS, TILEJUDGE_DATA_DIR: dataDir, ...settings }),
    );
  });
  afterAll(() => service.close());
  return { ...useRequests(() => service.url), dataDir };
}
