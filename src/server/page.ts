import express, { type Express } from 'express';
import { allowOnly } from '../api/http/routes';
import { compress } from '../api/http/send';
import { inPackage } from '../paths';
import { pagePolicy } from './security';

export function mountPage(app: Express): void {
  const files = express.static(inPackage('dist', 'web'), { redirect: false });
  app
    .route('/')
    .get(pagePolicy(), compress, files)
    .all(allowOnly(['GET']));
  app.use('/assets', pagePolicy(), compress, files);
}
