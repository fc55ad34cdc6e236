#!/usr/bin/env node
import { messageOf } from './errors';
import { readConfig } from './server/config';
import { startService } from './server/service';

async function serve(): Promise<void> {
  const { url } = await startService(readConfig(process.env));
  console.log(`Tilejudge is listening on ${url}`);
}

serve().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
