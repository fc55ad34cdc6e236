import type { RequestHandler } from 'express';
import helmet from 'helmet';

// Helmet's default policy has `upgrade-insecure-requests`, which breaks any page served over plain HTTP.
const ANSWERS = { defaultSrc: ["'none'"], frameAncestors: ["'self'"] };

const PAGES = {
  ...ANSWERS,
  scriptSrc: ["'self'"],
  styleSrc: ["'self'"],
  imgSrc: ["'self'"],
  connectSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
};

function policy(directives: Record<string, string[]>): RequestHandler {
  const setPolicy = helmet.contentSecurityPolicy({ useDefaults: false, directives });
  return (request, response, next) => {
    // Over plain HTTP a browser ignores this header, and logs an error to say so.
    if (!request.secure) response.removeHeader('Cross-Origin-Opener-Policy');
    setPolicy(request, response, next);
  };
}

export const securityHeaders = (): RequestHandler =>
  helmet({ contentSecurityPolicy: { useDefaults: false, directives: ANSWERS } });

export const pagePolicy = (): RequestHandler => policy(PAGES);

/** Swagger UI draws with inline styles and `data:` images, and shows an SVG answer from a blob. */
export const swaggerPolicy = (): RequestHandler =>
  policy({
    ...PAGES,
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", 'data:', 'blob:'],
  });
