import { Get, Response, Route, Security, Tags } from '@tsoa/runtime';
import { Produces, TextForm } from '../http/decorators';
import { readContext } from '../shared/readers/context';
import { ServiceController, type WorkerServices } from '../shared/services';
import type { Problem } from '../shared/types/common';
import { healthText } from './text';
import type { Health } from './types';

@Route()
@Tags('Operations')
// Brings the schema into the document; the build gives each operation its error responses.
@Response<Problem>(400)
export class HealthController extends ServiceController<WorkerServices> {
  /**
   * Answers as long as the process does.
   * @summary Check that the service is alive
   */
  @Get('healthz')
  @TextForm(healthText)
  checkHealth(): Health {
    return { status: 'ok' };
  }

  /**
   * Answers once the lexicons are open and verified, and is a 503 if the default one or the key file is damaged, or the service has been told to stop.
   * @summary Check that the service can rule
   */
  @Get('readyz')
  @TextForm(healthText)
  checkReadiness(): Health {
    this.services.requireReady();
    readContext(this.services, {});
    return { status: 'ready' };
  }

  /**
   * Request counts and times, searches, CPU and memory, summed over all workers, in Prometheus's text format.
   * @summary Read the metrics
   */
  @Get('metrics')
  @Security('key')
  @Produces('text/plain')
  readMetrics(): Promise<string> {
    return this.services.gatherMetrics();
  }
}
