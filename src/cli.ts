#!/usr/bin/env node
// The `tilejudge` command. Each subcommand imports its code only when it runs, so that it does not
// wait for the other subcommands' dependencies to load.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { addImportOptions, type ImportOptions } from './cli/import-options';
import { messageOf } from './errors';
import { inPackage, readDataDir } from './paths';

const { version, engines } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8')) as {
  version: string;
  engines: { node: string };
};

const program = new Command('tilejudge')
  .description('A referee for Scrabble-style games.')
  .version(version)
  .option(
    '--data-dir <folder>',
    'where imported lexicons, variants and keys live (TILEJUDGE_DATA_DIR)',
  )
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('Add --help for usage.');

function dataDir(): string {
  return readDataDir({
    ...process.env,
    TILEJUDGE_DATA_DIR:
      program.opts<{ dataDir?: string }>().dataDir ?? process.env.TILEJUDGE_DATA_DIR,
  });
}

program
  .command('serve')
  .description('serve the API, its docs and the web page')
  .option('--port <number>', 'the port to listen on (PORT; default 3000)')
  .option('--host <address>', 'the address to listen on (HOST; default 127.0.0.1)')
  .option(
    '--workers <count>',
    'how many HTTP workers to run (TILEJUDGE_WORKERS; default one for each core)',
  )
  .action(async (flags: { port?: string; host?: string; workers?: string }) => {
    const { env } = process;
    const {
      port: PORT = env.PORT,
      host: HOST = env.HOST,
      workers: TILEJUDGE_WORKERS = env.TILEJUDGE_WORKERS,
    } = flags;
    const { runPrimary } = await import('./server/primary.js');
    await runPrimary({ ...env, PORT, HOST, TILEJUDGE_WORKERS, TILEJUDGE_DATA_DIR: dataDir() });
  });

const lexicon = program.command('lexicon').description('manage word lists');

addImportOptions(lexicon.command('import'))
  .description('import a word list, or replace one; a running service picks it up')
  .action(async (file: string | undefined, _: unknown, command: Command) => {
    const { runImport } = await import('./cli/import.js');
    await runImport(dataDir(), file, command.optsWithGlobals<ImportOptions>());
  });

lexicon
  .command('list')
  .description('list the installed lexicons, and name any damaged file')
  .action(async () => (await import('./cli/lexicons.js')).runList(dataDir()));

lexicon
  .command('export')
  .description("print a lexicon's words in capitals, sorted, one on each line")
  .argument('<id>')
  .option('--definitions', 'add their definitions, in a form that import reads back')
  .action(async (id: string, options: { definitions?: boolean }) =>
    (await import('./cli/lexicons.js')).runExport(dataDir(), id, options),
  );

lexicon
  .command('remove')
  .description('remove an imported lexicon; a built-in one that it replaced comes back')
  .argument('<id>')
  .action(async (id: string) => (await import('./cli/lexicons.js')).runRemove(dataDir(), id));

const key = program.command('key').description('manage who may call the service');

key
  .command('add')
  .description('make a key and print it, once; from then on, calls need a key')
  .argument('<name>', 'what logs and metrics call its holder')
  .option(
    '--per-minute <points>',
    'its quota: a request takes 1 point, and 1 more for each 10 ms of work (default: no limit)',
  )
  .option('--operator', "let it see every key's use in /metrics, and not only its own")
  .action(async (name: string, options: { perMinute?: string; operator?: true }) =>
    (await import('./cli/keys.js')).runAdd(dataDir(), name, options),
  );

key
  .command('list')
  .description("list the keys' names and quotas")
  .action(async () => (await import('./cli/keys.js')).runList(dataDir()));

key
  .command('remove')
  .description('remove a key; a running service refuses it within a second')
  .argument('<name>')
  .action(async (name: string) => (await import('./cli/keys.js')).runRemove(dataDir(), name));

program.hook('preAction', () => {
  // A dependency needs `require` to load ES modules, which only the Node versions in `engines` can
  // do.
  if (!process.features.require_module)
    throw new Error(`It needs Node ${engines.node}, and this is ${process.version}.`);
});

program.parseAsync().catch((error: unknown) => {
  console.error(`tilejudge: ${messageOf(error)}`);
  process.exitCode = 1;
});
