import { readFileSync } from 'node:fs';

/** The parts of OpenAPI 3.0 that the document uses. */
export interface Schema {
  $ref?: string;
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean';
  format?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean;
  items?: Schema;
  anyOf?: Schema[];
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
}

export interface Parameter {
  name: string;
  in: 'query' | 'path';
  description?: string;
  required?: boolean;
  schema: Schema;
  example?: unknown;
}

export type Content = Record<string, { schema: Schema; example?: unknown }>;

export interface ResponseObject {
  $ref?: string;
  description?: string;
  headers?: Record<string, { description: string; schema: Schema }>;
  content?: Content;
}

export interface OperationObject {
  operationId: string;
  summary?: string;
  description?: string;
  tags?: string[];
  security?: unknown[];
  parameters: Parameter[];
  requestBody?: { required: boolean; description?: string; content: Content };
  responses: Record<string, ResponseObject>;
}

export type Method = 'get' | 'post';

export interface ApiDocument {
  openapi: string;
  info: { title: string; version: string; description?: string };
  servers: unknown[];
  security: unknown[];
  tags: unknown[];
  paths: Record<string, Partial<Record<Method, OperationObject>>>;
  components: {
    schemas: Record<string, Schema>;
    responses?: Record<string, ResponseObject>;
    securitySchemes?: unknown;
  };
}

export const readDocument = (file: string): ApiDocument =>
  JSON.parse(readFileSync(file, 'utf8')) as ApiDocument;

export const schemaName = ({ $ref = '' }: Schema): string => $ref.slice($ref.lastIndexOf('/') + 1);

export function listOperations({
  paths,
}: ApiDocument): { path: string; method: Method; operation: OperationObject }[] {
  return Object.entries(paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({
      path,
      method: method as Method,
      operation,
    })),
  );
}
