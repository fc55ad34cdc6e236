// This is loaded outside Jest's sandbox, so that a worker compiles each schema only once.
const Ajv = require('ajv');
const document = require('../../openapi/openapi.json');

// Published answer schemas are open. Closing them here also catches a field that is not documented.
const schemas = Object.fromEntries(
  Object.entries(document.components.schemas).map(([name, schema]) => [
    name,
    schema.type === 'object' ? { ...schema, additionalProperties: false } : schema,
  ]),
);
const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(
  { components: { schemas } },
  'api',
);

const PROBLEM = {
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
};

const routes = Object.entries(document.paths).map(([path, item]) => ({
  pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}/?$`),
  item,
}));

/** Throws unless the document lists this status and media type, and the body fits its schema. */
function checkAgainstDocument(method, url, response) {
  const operation = routes.find(({ pattern }) => pattern.test(url.split('?')[0]))?.item[method];
  const fail = (why) => {
    throw new Error(
      `${method} ${url.slice(0, 200)} gave ${response.status}: ${why}\n${response.text?.slice(0, 500)}`,
    );
  };
  if (!operation && response.status < 400) return;
  const listed = operation ? operation.responses[response.status] : PROBLEM;
  if (!listed) fail('the document does not list that status');
  const { content } = listed.$ref
    ? document.components.responses[listed.$ref.split('/').pop()]
    : listed;
  if (!content) return;
  // The description of each error says that it may be text.
  if (response.status >= 400 && response.type === 'text/plain') return;
  const schema = content[response.type]?.schema;
  if (!schema) fail(`the document does not list ${response.type}`);
  if (!schema.$ref) return;
  const validate = ajv.getSchema(`api${schema.$ref}`);
  if (!validate(response.body)) fail(JSON.stringify(validate.errors));
}

module.exports = { checkAgainstDocument };
