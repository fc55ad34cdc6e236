// Everything that is served but is not the API: the guide, the page for players, and the API's reference.
import type { ServerResponse } from 'node:http';
import express, { type Express, type RequestHandler } from 'express';
import serveCompressed from 'express-static-gzip';
import swaggerUi from 'swagger-ui-express';
import { allowOnly } from '../api/http/failures';
import { STATIC_FOLDER } from '../paths';
import { sendGuide, sendGuideToTerminals } from './guide';
import { pagePolicy, swaggerPolicy } from './security';

const BACK_LINK = '<nav class="back"><a href="../">← Tilejudge</a></nav>';

/** On a phone, Swagger UI squeezes text into very narrow columns, so this style stacks them. */
const SWAGGER_STYLE = `
  .swagger-ui .topbar { display: none }
  .back { max-width: 1460px; margin: 0 auto; padding: 16px 20px 0; font: 16px sans-serif }
  .back a { color: #14603f }
  .swagger-ui .info { margin: 20px 0 }
  @media (max-width: 640px) {
    .back, .swagger-ui .wrapper { padding-inline: 10px }
    .swagger-ui .scheme-container .schemes .servers > label { margin-right: 0 }
    .swagger-ui .info .title { font-size: 28px }
    .swagger-ui .opblock-tag, .swagger-ui .opblock .opblock-summary-control { flex-wrap: wrap }
    .swagger-ui .opblock-tag small { flex: 0 0 100%; order: 1; padding: 0 }
    .swagger-ui .opblock .opblock-summary-method { min-width: 52px }
    .swagger-ui .opblock .opblock-summary-path-description-wrapper { flex: 0 0 100%; flex-wrap: wrap; padding: 4px 0 }
    .swagger-ui .opblock .opblock-summary-description { flex-basis: 100% }
    .swagger-ui .opblock-body :is(table, tbody, tr, td) { display: block; width: auto; max-width: none }
    .swagger-ui .opblock-body thead { display: none }
    .swagger-ui .table-container, .swagger-ui .responses-inner { padding: 10px }
  }`;

/**
 * The only paths that swagger-ui-express may serve. Its package also holds a sample site, which
 * must not be exposed.
 */
const SWAGGER_FILE = /^\/(?:swagger-ui-init\.js|favicon-\w+\.png)?$/;

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

/** Serves the files that the build has gathered and compressed. */
function staticFiles(varyBy = 'Accept-Encoding'): RequestHandler {
  // The library replaces any Vary that an earlier handler has set.
  const serveStatic = {
    redirect: false,
    setHeaders: (response: ServerResponse) => void response.setHeader('Vary', varyBy),
  };
  const plain = express.static(STATIC_FOLDER, serveStatic);
  const compressed = serveCompressed(STATIC_FOLDER, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic,
  });
  // A Range header counts the bytes of the uncompressed file, so such a request gets that file.
  return (request, response, next) =>
    void (request.headers.range ? plain : compressed)(request, response, next);
}

const onlyGet = allowOnly(['GET']);

export function mountPages(app: Express): void {
  app.route(['/v1', '/help']).get(sendGuide).all(onlyGet);

  const files = staticFiles();
  app.route('/openapi.json').get(files).all(onlyGet);

  const html = swaggerUi.generateHTML(undefined, {
    customSiteTitle: 'Tilejudge API',
    customCss: SWAGGER_STYLE,
    // The default validator is another host, which the content security policy would block.
    swaggerOptions: { url: '../openapi.json', validatorUrl: null },
  });
  // Swagger UI's template has no viewport tag, without which a phone lays the page out 980 px wide.
  const reference = html
    .replace('<head>', `<head>\n  ${VIEWPORT}`)
    .replace('<body>', `<body>\n${BACK_LINK}`);
  const swaggerFiles = express.Router().use(swaggerUi.serve);
  app.use('/docs', swaggerPolicy(), (request, response, next) =>
    SWAGGER_FILE.test(request.path) ? swaggerFiles(request, response, next) : next(),
  );
  for (const path of ['/docs', '/docs/index.html'])
    app
      .route(path)
      .get((_request, response) => void response.send(reference))
      .all(onlyGet);
  app.get('/docs/:file', files);

  const page = staticFiles('User-Agent, Accept-Encoding');
  app.route('/').get(sendGuideToTerminals, pagePolicy(), page).all(onlyGet);
  app.get('/assets/:file', pagePolicy(), files);
}
