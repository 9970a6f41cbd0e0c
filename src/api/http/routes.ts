import { FILE_PARSER_ROUTES } from '../file-parser/routes.ts';
import { EXPORT_ROUTES } from './export-routes.ts';
import { FILE_ROUTES } from './file-routes.ts';
import type { Route } from './route.ts';
import { ROW_EXPORT_ROUTES } from './row-export-routes.ts';
import { uploadRoute } from './upload-route.ts';

/** Every route but GraphQL's. */
export const ROUTES: readonly Route[] = [
  uploadRoute,
  ...FILE_PARSER_ROUTES,
  ...FILE_ROUTES,
  ...EXPORT_ROUTES,
  ...ROW_EXPORT_ROUTES,
];
