// Controllers as tsoa's own docs write them, which know nothing of this project.
// tsoa reads the types, so this file has annotations.
import { Readable } from 'node:stream';
import {
  Body,
  BodyProp,
  Consumes,
  Controller,
  Delete,
  Deprecated,
  Example,
  Extension,
  FormField,
  Get,
  Head,
  Header,
  Hidden,
  Inject,
  Middlewares,
  NoSecurity,
  OperationId,
  Options,
  Patch,
  Path,
  Post,
  Produces,
  Put,
  Queries,
  Query,
  Request,
  RequestProp,
  Res,
  Response,
  Route,
  Security,
  SuccessResponse,
  Tags,
  UploadedFile,
  UploadedFiles,
  type TsoaResponse,
} from '@tsoa/runtime';
import type * as express from 'express';

interface User {
  name: string;
  age?: number;
  status?: 'Happy' | 'Sad';
}

interface Team {
  captain: User;
  members: User[];
}

/** Only tsoa's own validator knows these types and constraints. */
interface Account {
  /** @pattern ^[a-z]+$ */
  login: string;
  /** @isDouble */
  balance: number;
  opened?: Date;
  note?: string | null;
  /** @default "free" */
  plan?: string;
}

interface Cat {
  lives: number;
}

interface Dog {
  tricks: string[];
}

interface Filter {
  name: string;
  ages?: number[];
}

interface Paging {
  /** @default 10 */
  size?: number;
}

interface Refusal {
  reason: string;
}

const mark =
  (name: string) => (_: express.Request, response: express.Response, next: () => void) => {
    response.append('X-Passed', name);
    next();
  };

function addTenant(request: express.Request, _: express.Response, next: () => void) {
  Object.assign(request, { tenant: 'club' });
  next();
}

function turnAway(_: express.Request, response: express.Response) {
  response.status(403).json({ reason: 'closed' });
}

const describeFile = (file: Express.Multer.File) => `${file.originalname}: ${file.buffer}`;

@Route('users')
@Tags('Users')
export class UsersController extends Controller {
  @Get('{userId}')
  @OperationId('findUser')
  @Example<User>({ name: 'Ann' })
  @Response<Refusal>(404, 'No such user')
  @Extension('x-audience', 'members')
  public async getUser(@Path() userId: number, @Query() name?: string): Promise<User> {
    return { name: name ?? 'Ann', age: userId };
  }

  @Post()
  @SuccessResponse(201, 'Created')
  public async createUser(@Body() user: User): Promise<User> {
    this.setHeader('Location', '/users/1');
    return user;
  }

  @Put('{id}')
  public async replaceUser(
    @Path('id') userId: number,
    @Body() user: User,
    @Query() notify = false,
  ): Promise<unknown> {
    this.setStatus(202);
    return { userId, user, notify };
  }

  @Patch('{userId}')
  public async renameUser(
    @Path() userId: number,
    @BodyProp() name: string,
    @BodyProp('age') years?: number,
  ): Promise<unknown> {
    return { userId, name, years };
  }

  @Delete('{userId}')
  @Deprecated()
  public async deleteUser(@Path() userId: number): Promise<void> {
    this.setHeader('X-Deleted', `${userId}`);
  }

  @Head()
  public async countUsers(): Promise<void> {
    this.setHeader('X-Count', '2');
  }

  @Options()
  public async describeUsers(): Promise<string[]> {
    return ['create', 'count'];
  }
}

@Route('inputs')
export class InputsController {
  @Get('query')
  public query(
    @Query() name: string,
    @Query() ids?: number[],
    @Query('page-size') size = 20,
  ): unknown {
    return { name, ids, size };
  }

  @Get('queries')
  public queries(@Queries() filter: Filter): Filter {
    return filter;
  }

  @Get('paging')
  public paging(@Queries() paging: Paging): Paging {
    return paging;
  }

  @Get('header')
  public header(@Header('X-Table') table: number): unknown {
    return { table };
  }

  @Post('team')
  public team(@Body() team: Team): Team {
    return team;
  }

  @Post('list')
  public list(@Body() users: User[]): User[] {
    return users;
  }

  @Post('account')
  public account(@Body() account: Account): unknown {
    return { ...account, opened: account.opened?.getUTCFullYear() };
  }

  @Post('union')
  public union(@Body() pet: Cat | Dog): unknown {
    return pet;
  }

  @Post('intersection')
  public intersection(@Body() pet: Cat & Dog): unknown {
    return pet;
  }

  @Post('optional')
  public optional(@Body() user?: User): unknown {
    return { user };
  }

  @Get('request')
  public request(@Request() request: express.Request): unknown {
    return { path: request.path };
  }

  @Get('request-prop')
  @Middlewares(addTenant)
  public requestProp(@RequestProp() tenant: string): unknown {
    return { tenant };
  }

  @Get('inject')
  public inject(@Query() name: string, @Inject() greeting = 'Hello'): unknown {
    return { text: `${greeting}, ${name}` };
  }

  @Post('form')
  public form(@FormField() title: string, @FormField() note?: string): unknown {
    return { title, note };
  }

  @Post('file')
  public file(@FormField() title: string, @UploadedFile() file: Express.Multer.File): unknown {
    return { title, file: describeFile(file) };
  }

  @Post('files')
  public files(@UploadedFiles() files: Express.Multer.File[]): string[] {
    return files.map(describeFile);
  }
}

@Route('outputs')
@Middlewares(mark('class'))
export class OutputsController extends Controller {
  @Get('res')
  public res(
    @Res() notFound: TsoaResponse<404, Refusal, { 'X-Why': string }>,
    @Query() name?: string,
  ): User {
    return name ? { name } : notFound(404, { reason: 'no name' }, { 'X-Why': 'empty' });
  }

  @Get('csv')
  @Produces('text/csv')
  public csv(): Readable {
    this.setHeader('Content-Type', 'text/csv');
    return Readable.from(['name\n', 'Ann\n']);
  }

  @Post('vendor')
  @Consumes('application/vnd.club+json')
  public vendor(@Body() user: User): User {
    return user;
  }

  @Get('marked')
  @Middlewares(mark('first'), mark('second'))
  public marked(): void {}

  @Get('closed')
  @Middlewares(turnAway)
  public closed(): void {}

  @Get('hidden')
  @Hidden()
  public hidden(): void {}

  @Get('broken')
  public async broken(): Promise<void> {
    throw new Error('A private detail.');
  }
}

@Route('members')
@Security('key')
export class MembersController {
  @Get('me')
  public me(@Request() request: express.Request & { user: { name: string } }): User {
    return { name: request.user.name };
  }

  @Get('open')
  @NoSecurity()
  public open(): void {}
}

@Route('v1/sample')
export class VersionedController {
  @Post()
  @Security('key')
  public locked(@Body() user: User): User {
    return user;
  }

  @Get('misspelt')
  @Security('api_key')
  public misspelt(): void {}
}
