import { execFile } from 'node:child_process';
import { readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import supertest from 'supertest';
import { inPackage } from '../../../src/paths';
import { readConfig } from '../../../src/server/config';
import { addKey, bearer } from '../../support/keys';
import { useScratch } from '../../support/scratch';

const scratch = useScratch();
const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), 'utf8'));
const ANN = { name: 'Ann', age: 30 };
let service, spec, key;

/** Runs tsoa with the project's settings on the sample controllers, and gives the folder of its output. */
async function generate() {
  const root = realpathSync(scratch());
  const output = path.join(root, 'generated');
  // The template's imports are written for a folder that is beside `api`.
  symlinkSync(inPackage('src', 'api'), path.join(root, 'api'));
  symlinkSync(inPackage('node_modules'), path.join(root, 'node_modules'));
  const config = readJson(inPackage('tsoa.json'));
  config.controllerPathGlobs = ['test/support/sample-controller.ts'];
  config.routes.routesDir = config.spec.outputDirectory = output;
  const file = path.join(root, 'tsoa.json');
  writeFileSync(file, JSON.stringify(config));
  await promisify(execFile)(
    inPackage('node_modules', '.bin', 'tsoa'),
    ['spec-and-routes', '-c', file],
    { cwd: inPackage() },
  );
  return output;
}

beforeAll(async () => {
  const dataDir = scratch();
  const [output, made] = await Promise.all([generate(), addKey(dataDir, 'ann')]);
  key = made;
  spec = readJson(output, 'swagger.json');
  // Only the routes are replaced, so the keys, the middleware and the error handler are the real ones.
  jest.doMock('../../../src/generated/routes', () =>
    jest.requireActual(path.join(output, 'routes.ts')),
  );
  const { startService } = jest.requireActual('../../../src/server/service');
  service = await startService(
    readConfig({ PORT: '0', TILEJUDGE_DATA_DIR: dataDir, TILEJUDGE_LOG_LEVEL: 'silent' }),
  );
});
afterAll(() => service?.close());

const http = () => supertest(service.url);
const post = (url, body?) => http().post(url).send(body);

async function expectRefusal(request, field) {
  const { status, body } = await request;
  expect({ status, code: body.code }).toEqual({ status: 400, code: 'invalid-request' });
  expect(body.errors[0].field).toContain(field);
}

describe('methods', () => {
  test('@Route, @Get and @Path', async () => {
    await http().get('/users/7?name=Bo').expect(200, { name: 'Bo', age: 7 });
    await expectRefusal(http().get('/users/seven'), 'userId');
  });

  test('@Post, with @SuccessResponse and setHeader', () =>
    post('/users', ANN).expect('Location', '/users/1').expect(201, ANN));

  test('@Put, with a path, a query, a body and setStatus', () =>
    http()
      .put('/users/7?notify=true')
      .send(ANN)
      .expect(202, { userId: 7, user: ANN, notify: true }));

  test('@Patch and @BodyProp', async () => {
    const patch = () => http().patch('/users/7');
    await patch().send(ANN).expect(200, { userId: 7, name: 'Ann', years: 30 });
    await patch().type('form').send(ANN).expect(200, { userId: 7, name: 'Ann', years: 30 });
    for (const body of [undefined, 'null', '{"age": 30}'])
      await expectRefusal(patch().type('json').send(body), 'name');
  });

  test('@Delete, and a 204 for no result', () =>
    http().delete('/users/7').expect('X-Deleted', '7').expect(204, ''));

  test('@Head', () => http().head('/users').expect('X-Count', '2').expect(204));

  test('@Options', () => http().options('/users').expect(200, ['create', 'count']));
});

describe('parameters', () => {
  test.each([
    ['@Query with a default', 'query?name=Ann', { name: 'Ann', size: 20 }],
    ['@Query with a name of its own', 'query?name=Ann&page-size=5', { name: 'Ann', size: 5 }],
    ['@Query with a list', 'query?name=Ann&ids=1&ids=2', { name: 'Ann', ids: [1, 2], size: 20 }],
    ['@Query with a list of one', 'query?name=Ann&ids=1', { name: 'Ann', ids: [1], size: 20 }],
    ['@Queries', 'queries?name=Ann&ages=1&ages=2', { name: 'Ann', ages: [1, 2] }],
    ['@Queries with a default', 'paging', { size: 10 }],
    ['@Queries in place of its default', 'paging?size=3', { size: 3 }],
    ['@Request', 'request', { path: '/inputs/request' }],
    ['@RequestProp', 'request-prop', { tenant: 'club' }],
    ['@Inject', 'inject?name=Ann', { text: 'Hello, Ann' }],
  ])('%s', (_, url, answer) => http().get(`/inputs/${url}`).expect(200, answer));

  test.each([
    ['query', 'name'],
    ['query?name=Ann&ids=x', 'ids'],
    ['query?name=Ann&colour=red', 'colour'],
    ['queries', 'name'],
    ['paging?size=x', 'size'],
    ['paging?colour=red', 'colour'],
    ['inject?name=Ann&greeting=Bye', 'greeting'],
  ])('%s is refused', (url, field) => expectRefusal(http().get(`/inputs/${url}`), field));

  test('@Header', async () => {
    await http().get('/inputs/header').set('X-Table', '4').expect(200, { table: 4 });
    await expectRefusal(http().get('/inputs/header'), 'X-Table');
  });
});

describe('@Body', () => {
  test.each([
    ['team', { captain: ANN, members: [{ name: 'Bo', status: 'Sad' }] }],
    ['list', [ANN, ANN]],
    ['union', { lives: 9 }],
    ['union', { tricks: ['sit'] }],
    ['intersection', { lives: 9, tricks: ['sit'] }],
  ])('%s takes %j', (url, body) => post(`/inputs/${url}`, body).expect(200, body));

  test.each([
    ['team', { captain: { age: 30 }, members: [] }, 'captain.name'],
    ['team', { captain: ANN, members: [], colour: 'red' }, 'colour'],
    ['list', [{ name: 'Ann', age: 'old' }], 'age'],
    ['union', { wings: 2 }, 'pet'],
    ['intersection', { tricks: [] }, 'pet'],
    ['account', { login: 'Ann!', balance: 1 }, 'login'],
    ['account', '{"login": ', 'body'],
    ['optional', { age: 30 }, 'name'],
  ])('%s refuses %j', (url, body, field) => expectRefusal(post(`/inputs/${url}`, body), field));

  test('a model may have patterns, fractions, dates, nulls and defaults', () => {
    const account = { login: 'ann', balance: 1.5, note: null };
    return post('/inputs/account', { ...account, opened: '2020-06-01T00:00:00Z' }).expect(200, {
      ...account,
      opened: 2020,
      plan: 'free',
    });
  });

  test('it may be optional', async () => {
    await post('/inputs/optional').expect(200, {});
    await post('/inputs/optional', ANN).expect(200, { user: ANN });
  });
});

describe('forms', () => {
  const attach = (request, field, name) => request.attach(field, Buffer.from('QI'), name);

  test('@FormField with no file, in either encoding', async () => {
    const fields = { title: 'Café & co', note: 'new' };
    await post('/inputs/form').type('form').send(fields).expect(200, fields);
    await post('/inputs/form').field(fields).expect(200, fields);
    await expectRefusal(post('/inputs/form'), 'title');
  });

  test('@UploadedFile', () =>
    attach(post('/inputs/file').field('title', 'Words'), 'file', 'a.txt').expect(200, {
      title: 'Words',
      file: 'a.txt: QI',
    }));

  test('@UploadedFiles', () =>
    attach(attach(post('/inputs/files'), 'files', 'a.txt'), 'files', 'b.txt').expect(200, [
      'a.txt: QI',
      'b.txt: QI',
    ]));

  test("a bad upload is the caller's fault", async () => {
    await expectRefusal(post('/inputs/file').field('title', 'Words'), 'file');
    await expectRefusal(attach(post('/inputs/file'), 'other', 'a.txt'), 'body');
    await expectRefusal(post('/inputs/file', { title: 'Words' }), 'body');
  });
});

describe('answers', () => {
  test('@Res', async () => {
    await http().get('/outputs/res?name=Ann').expect(200, { name: 'Ann' });
    await http().get('/outputs/res').expect('X-Why', 'empty').expect(404, { reason: 'no name' });
  });

  test('@Produces, with a stream', () =>
    http()
      .get('/outputs/csv')
      .expect('Content-Type', /^text\/csv/)
      .expect(200, 'name\nAnn\n'));

  test('@Consumes', () =>
    post('/outputs/vendor')
      .type('application/vnd.club+json')
      .send(JSON.stringify(ANN))
      .expect(200, ANN));

  test("@Middlewares run in order, the class's first, and may answer", async () => {
    await http().get('/outputs/marked').expect('X-Passed', 'class, first, second').expect(204);
    await http().get('/outputs/closed').expect(403, { reason: 'closed' });
  });

  test('an error that a method throws is a problem that tells nothing of it', async () => {
    const { body, text } = await http().get('/outputs/broken').expect(500);
    expect(body.code).toBe('internal-error');
    expect(text).not.toContain('private');
  });
});

describe('@Security', () => {
  test('on a class outside /v1, it needs a key and gives request.user', async () => {
    await http()
      .get('/members/me')
      .expect('WWW-Authenticate', /^Bearer/)
      .expect(401);
    await http().get('/members/me').set(bearer('wrong')).expect(401);
    await http().get('/members/me').set(bearer(key)).expect(200, { name: 'ann' });
  });

  test('on a method, it comes before the body is checked', async () => {
    await post('/v1/sample', '{').expect(401);
    await post('/v1/sample', ANN).set(bearer(key)).expect(200, ANN);
  });

  test('@NoSecurity opens one method', () => http().get('/members/open').expect(204));

  test('a scheme that does not exist lets nobody in', () =>
    http().get('/v1/sample/misspelt').set(bearer(key)).expect(500));
});

describe('the document', () => {
  test('@Tags, @OperationId, @Example, @Response and @Extension', () => {
    expect(spec.paths['/users/{userId}'].get).toMatchObject({
      tags: ['Users'],
      operationId: 'findUser',
      'x-audience': 'members',
      responses: {
        200: {
          content: {
            'application/json': { examples: { 'Example 1': { value: { name: 'Ann' } } } },
          },
        },
        404: { description: 'No such user' },
      },
    });
  });

  test('@Deprecated and @SuccessResponse', () => {
    expect(spec.paths['/users/{userId}'].delete.deprecated).toBe(true);
    expect(spec.paths['/users'].post.responses[201].description).toBe('Created');
  });

  test('@Consumes and @Produces', () => {
    const { requestBody } = spec.paths['/outputs/vendor'].post;
    const { responses } = spec.paths['/outputs/csv'].get;
    expect(Object.keys(requestBody.content)).toEqual(['application/vnd.club+json']);
    expect(Object.keys(responses[200].content)).toEqual(['text/csv']);
  });

  test('@Security and @NoSecurity', () => {
    expect(spec.paths['/members/me'].get.security).toEqual([{ key: [] }]);
    expect(spec.paths['/members/open'].get.security).toEqual([]);
  });

  test('@Hidden leaves out a route that still answers, and @Inject a parameter', async () => {
    expect(spec.paths['/outputs/hidden']).toBeUndefined();
    await http().get('/outputs/hidden').expect(204);
    expect(spec.paths['/inputs/inject'].get.parameters.map(({ name }) => name)).toEqual(['name']);
  });
});
