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

const policy = (directives: Record<string, string[]>): RequestHandler =>
  helmet.contentSecurityPolicy({ useDefaults: false, directives });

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
