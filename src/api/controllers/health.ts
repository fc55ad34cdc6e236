import { Get, Produces, Response, Route, Tags } from '@tsoa/runtime';
import { ProblemError } from '../problem';
import { ServiceController } from '../services';
import type { Problem } from '../types/common';
import type { Health } from '../types/reference';

@Route()
@Tags('Operations')
// Brings the schema into the document; the build gives each operation its error responses.
@Response<Problem>(400)
export class HealthController extends ServiceController {
  /**
   * Answers as long as the process does.
   * @summary Check that the service is alive
   */
  @Get('healthz')
  checkHealth(): Health {
    return { status: 'ok' };
  }

  /**
   * Answers once the lexicons are open and verified, and is a 503 once the service has been told to stop.
   * @summary Check that the service can rule
   */
  @Get('readyz')
  checkReadiness(): Health {
    if (this.services.isDraining())
      throw new ProblemError(503, 'busy', 'The service is stopping.', {
        headers: { 'Retry-After': '1' },
      });
    return { status: 'ready' };
  }

  /**
   * Request counts and times, searches, CPU and memory, summed over all workers, in Prometheus's text format.
   * @summary Read the metrics
   */
  @Get('metrics')
  @Produces('text/plain')
  readMetrics(): Promise<string> {
    return this.services.gatherMetrics();
  }
}
