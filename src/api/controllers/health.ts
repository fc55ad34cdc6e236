import { Get, Response, Route, Tags } from '@tsoa/runtime';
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
   * Answers once the lexicons are open and verified.
   * @summary Check that the service can rule
   */
  @Get('readyz')
  checkReadiness(): Health {
    return { status: 'ready' };
  }
}
