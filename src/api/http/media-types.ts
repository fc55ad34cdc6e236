import Negotiator from 'negotiator';

export const JSON_TYPE = 'application/json';
export const TEXT_TYPE = 'text/plain';
export const SVG_TYPE = 'image/svg+xml';
export const PROBLEM_TYPE = 'application/problem+json';

export function prefersText(accept: string): boolean {
  if (!/text\//i.test(accept)) return false;
  // Drop every parameter but `q`, so that asking for a particular charset still selects text.
  const headers = { accept: accept.replace(/;(?!\s*q=)[^;,]*/gi, '') };
  return new Negotiator({ headers }).mediaType([JSON_TYPE, TEXT_TYPE]) === TEXT_TYPE;
}
