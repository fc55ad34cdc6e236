import { cpSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { inPackage } from '../paths';

const outdir = inPackage('dist', 'web');
cpSync(inPackage('src', 'web', 'public'), outdir, { recursive: true });
buildSync({
  entryPoints: [inPackage('src', 'web', 'main.ts'), inPackage('src', 'web', 'style.css')],
  outdir,
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['es2022', 'safari16'],
});
