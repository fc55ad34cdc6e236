import { Get, Produces, Response, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import type { Problem } from '../shared/types/common';
import { checkHealthJob, checkReadinessJob } from './jobs';
import type { Health } from './types';

@Route()
@Tags('Operations')
// Brings the schema into the document; the build gives each operation its error responses.
@Response<Problem>(400)
export class HealthController extends JobController {
  /**
   * Answers as long as the process does.
   * @summary Check that the service is alive
   */
  @Get('healthz')
  checkHealth(): Promise<Health> {
    return this.answer(checkHealthJob, undefined);
  }

  /**
   * Answers once the lexicons are open and verified, and is a 503 if the default one or the key file is damaged, or the service has been told to stop.
   * @summary Check that the service can rule
   */
  @Get('readyz')
  checkReadiness(): Promise<Health> {
    this.runtime.requireReady();
    return this.answer(checkReadinessJob, undefined);
  }

  /**
   * Request counts and times, searches, CPU and memory, summed over all workers, in Prometheus's text format. Of the series that name keys, a key sees only its own, unless it is an operator's.
   * @summary Read the metrics
   */
  @Get('metrics')
  @Security('key')
  @Produces('text/plain')
  async readMetrics(): Promise<string> {
    return this.reply({ mediaType: 'text/plain' }, await this.runtime.readMetrics(this.request));
  }
}
