// Everything that is served but is not the API: the guide, the page for players, and the API's reference.
import { readFileSync } from 'node:fs';
import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import swaggerUi from 'swagger-ui-express';
import { COMPRESS_FROM, encode, toJsonLine } from '../api/http/encode';
import { allowOnly } from '../api/http/failures';
import { JSON_TYPE } from '../api/http/media-types';
import { sendCacheable } from '../api/http/send';
import { inPackage, OPENAPI_FILE } from '../paths';
import { sendGuide, sendGuideToTerminals } from './guide';
import { pagePolicy, swaggerPolicy } from './security';

const BACK_LINK = '<nav class="back"><a href="../">← Tilejudge</a></nav>';

/** On a phone, Swagger UI squeezes text into columns a few words wide. There they are stacked. */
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

/** Swagger UI's package also holds a sample site, which is not ours to serve. */
const SWAGGER_FILE = /^\/(?:swagger-ui[\w.-]*|favicon-\w+\.png)?$/;

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';

const compressor = compression({ threshold: COMPRESS_FROM });

const compress: RequestHandler = (request, response, next) => {
  // The middleware would leave this off a 304, and would compress the bytes that a range counts.
  response.vary('Accept-Encoding');
  if (request.headers.range) next();
  else compressor(request, response, next);
};

const onlyGet = allowOnly(['GET']);

export function mountPages(app: Express): void {
  app.route(['/v1', '/help']).get(sendGuide).all(onlyGet);

  let document: string | undefined;
  const sendDocument: RequestHandler = ({ headers }, response) => {
    document ??= toJsonLine(JSON.parse(readFileSync(OPENAPI_FILE, 'utf8')));
    sendCacheable(response, encode(JSON_TYPE, document, headers['accept-encoding']), 'openapi');
  };
  app.route('/openapi.json').get(sendDocument).all(onlyGet);

  const html = swaggerUi.generateHTML(undefined, {
    customSiteTitle: 'Tilejudge API',
    customCss: SWAGGER_STYLE,
    // The default validator is another host, which the content security policy would block.
    swaggerOptions: { url: '../openapi.json', validatorUrl: null },
  });
  // Its template has no viewport, without which a phone lays it out 980 px wide.
  const reference: RequestHandler = (_request, response) =>
    void response.send(
      html.replace('<head>', `<head>\n  ${VIEWPORT}`).replace('<body>', `<body>\n${BACK_LINK}`),
    );
  const swaggerFiles = express.Router().use(swaggerUi.serve);
  app.use('/docs', swaggerPolicy(), compress, (request, response, next) =>
    SWAGGER_FILE.test(request.path) ? swaggerFiles(request, response, next) : next(),
  );
  for (const path of ['/docs', '/docs/index.html']) app.route(path).get(reference).all(onlyGet);

  const files = express.static(inPackage('dist', 'web'), { redirect: false });
  app.route('/').get(sendGuideToTerminals, pagePolicy(), compress, files).all(onlyGet);
  app.use('/assets', pagePolicy(), compress, files);
}
