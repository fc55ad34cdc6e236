#!/usr/bin/env node
import { startService } from './server/service';

void startService({
  host: process.env.HOST ?? '127.0.0.1',
  port: Number(process.env.PORT ?? 3000),
}).then(({ url }) => {
  console.log(`Tilejudge is listening on ${url}`);
});
