import { type Edit, listEdits } from '../../../store/edits.ts';
import { toGlobalId } from '../../../store/ids.ts';
import type { Change, EditAction } from '../../../store/model.ts';
import { builder, enumOf } from '../builder.ts';
import { loadChapter, loadRun, loadSection } from '../loaders.ts';
import { nestedPages, type PageArgs, type PagesResolver } from '../pages.ts';
import { SectionType } from './packets/refs.ts';
import { ChapterType, EditType, RunType } from './refs.ts';

export const historyBy = (column: 'referenceId' | 'runId'): PagesResolver<Edit, PageArgs> =>
  nestedPages<Edit, PageArgs>(column, (db, projectId, ids) => listEdits(db, projectId, column, ids));

const ActionEnum = enumOf<EditAction>('EditAction', 'What a person did.', {
  APPROVE: 'Approved chapters, sections or rows.',
  REJECT: 'Rejected chapters, sections or rows.',
  RENAME: 'Renamed a chapter.',
  RETYPE: "Changed a chapter's type.",
  MOVE_BOUNDARY: "Moved a chapter's start.",
  MERGE: 'Merged chapters or sections.',
  SPLIT: 'Cut a chapter or a section in two.',
  SHIFT: "Shifted a book's chapters.",
  CORRECT: "Corrected a section's label or pages, or a row's values or parent.",
  ROUTE: "Chose a section's route.",
  COMMIT_PREVIEW: 'Started a run from an edited preview.',
  RETRY: 'Retried what had failed.',
  CANCEL: 'Cancelled a run.',
  UPDATE_REFERENCE: "Changed a reference's title, language or metadata.",
});

const ChangeType = builder.objectRef<Change>('EditChange').implement({
  description: 'What an edit did to one chapter, or to the reference.',
  fields: (t) => ({
    chapter: t.field({
      type: ChapterType,
      nullable: true,
      description: 'The chapter as it is now; null where the reference was changed.',
      resolve: ({ segmentId }, _args, context) => loadChapter(context, segmentId),
    }),
    section: t.field({
      type: SectionType,
      nullable: true,
      description: 'In a packet, the section as it is now. Where one of its rows was edited, `after` has the `rowId`.',
      resolve: ({ segmentId }, _args, context) => loadSection(context, segmentId),
    }),
    before: t.expose('before', {
      type: 'JSON',
      nullable: true,
      description: 'The fields that changed, as they were; null where the edit made the chapter.',
    }),
    after: t.expose('after', {
      type: 'JSON',
      nullable: true,
      description: 'The same fields as it left them; null where it removed the chapter.',
    }),
  }),
});

EditType.implement({
  description: 'Who changed what, and when.',
  fields: (t) => ({
    id: t.id({ description: 'Opaque, and unique in the service.', resolve: ({ id }) => toGlobalId('Edit', id) }),
    action: t.expose('action', { type: ActionEnum, description: 'What was done.' }),
    keyId: t.id({ description: 'The API key that did it.', resolve: ({ keyId }) => toGlobalId('ApiKey', keyId) }),
    keyName: t.exposeString('keyName', { description: "That key's name at the time." }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When.' }),
    run: t.field({
      type: RunType,
      nullable: true,
      description: 'Null where the reference was changed.',
      resolve: ({ runId }, _args, context) => loadRun(context, runId),
    }),
    changes: t.expose('changes', { type: [ChangeType], description: 'One for each thing that it changed.' }),
  }),
});
