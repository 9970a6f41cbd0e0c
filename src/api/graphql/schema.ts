import { builder } from './builder.ts';
import './types/chapter.ts';
import './types/chapter-content.ts';
import './types/chapter-tree.ts';
import './types/edit.ts';
import './types/parsed-document.ts';
import './types/preview.ts';
import './types/progress.ts';
import './types/reference.ts';
import './types/reference-mutations.ts';
import './types/review-mutations.ts';
import './types/run.ts';
import './types/run-mutations.ts';
import './types/search.ts';
import './types/splitter.ts';
import './types/viewer.ts';

export const schema = builder.toSchema();
