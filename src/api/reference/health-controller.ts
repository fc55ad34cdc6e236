import { Get, Produces, Response, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import type { Problem } from '../shared/types/common';
import { checkHealthJob, checkReadinessJob } from './jobs';
import type { Health } from './types';

@Route()
@Tags('Operations')
// This puts the Problem schema in the OpenAPI document. The build adds each operation's own errors.
@Response<Problem>(400)
export class HealthController extends JobController {
  /**
   * A liveness check. It answers 200 for as long as the process is running, and needs no key.
   * @summary Check that the service is alive
   */
  @Get('healthz')
  checkHealth(): Promise<Health> {
    return this.answer(checkHealthJob, undefined);
  }

  /**
   * A readiness check, which needs no key. It answers 200 once the word lists are open and verified. It answers 503 if the default word list or the file of API keys is damaged, or if the service has been told to stop.
   * @summary Check that the service can rule
   */
  @Get('readyz')
  checkReadiness(): Promise<Health> {
    this.runtime.requireReady();
    return this.answer(checkReadinessJob, undefined);
  }

  /**
   * Gives request counts and times, running and waiting searches, CPU time and memory, in Prometheus's text format. Each metric is a sum over all the worker processes. An ordinary API key sees no other key's usage. A key that was created with `--operator` sees the usage of every key.
   * @summary Read the metrics
   */
  @Get('metrics')
  @Security('key')
  @Produces('text/plain')
  async readMetrics(): Promise<string> {
    return this.reply({ mediaType: 'text/plain' }, await this.runtime.readMetrics(this.request));
  }
}
