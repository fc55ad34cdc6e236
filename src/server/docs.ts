import type { Express } from 'express';
import swaggerUi from 'swagger-ui-express';
import { JSON_TYPE, type ApiDocument } from '../api/http/document';
import { allowOnly } from '../api/http/routes';
import { CACHE_CONTROL, compress, sendBody, toJsonLine } from '../api/http/send';
import { swaggerPolicy } from './security';

export function mountDocs(app: Express, document: ApiDocument): void {
  const json = toJsonLine(document);
  app
    .route('/openapi.json')
    .get((_request, response) => {
      sendBody(response, 200, ['Cache-Control', CACHE_CONTROL], JSON_TYPE, json);
    })
    .all(allowOnly(['GET']));

  const page = swaggerUi.setup(undefined, {
    customSiteTitle: 'Tilejudge API',
    customCss: '.swagger-ui .topbar { display: none }',
    // The default validator is another host, which the content security policy would block.
    swaggerOptions: { url: '../openapi.json', validatorUrl: null },
  });
  app.use('/docs', swaggerPolicy(), compress, swaggerUi.serve);
  app
    .route('/docs')
    .get(page)
    .all(allowOnly(['GET']));
}
