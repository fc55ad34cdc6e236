export const JSON_TYPE = 'application/json';
export const TEXT_TYPE = 'text/plain';
export const SVG_TYPE = 'image/svg+xml';
export const PROBLEM_TYPE = 'application/problem+json';
