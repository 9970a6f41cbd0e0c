import { fromGlobalId } from '../../../store/ids.ts';
import { addDetails } from '../../../workflows/references/add-details.ts';
import { deleteReference } from '../../../workflows/references/delete-reference.ts';
import { editReference } from '../../../workflows/references/edit-reference.ts';
import { uploadReference } from '../../../workflows/references/upload-reference.ts';
import { builder } from '../builder.ts';
import { requireRole } from '../context.ts';
import { ReferenceType } from './refs.ts';

const UploadInput = builder.inputType('UploadReferenceInput', {
  description: 'A file to store.',
  fields: (t) => ({
    file: t.field({ type: 'File', required: true, description: 'A PDF, DOCX, EPUB, HTML or Markdown book.' }),
    password: t.string({
      description: 'Opens a locked PDF. The file is stored unlocked, and the password is not kept.',
    }),
    title: t.string({ description: "By default the file's own title, else its name." }),
    language: t.string({ description: 'BCP 47. By default it is detected.' }),
    metadata: t.field({ type: 'JSON', description: 'Free facts to filter by, such as {"subject": "history"}.' }),
  }),
});

const UpdateInput = builder.inputType('UpdateReferenceInput', {
  description: 'Changes to a reference. What is left out stays as it is.',
  fields: (t) => ({
    id: t.id({ required: true, description: "The reference's id." }),
    title: t.string({ description: 'Its new title.' }),
    language: t.string({ description: "BCP 47; null goes back to its current run's. Its chunks are indexed again." }),
    metadata: t.field({ type: 'JSON', description: 'Replaces all of its metadata.' }),
  }),
});

const AddDetailsInput = builder.inputType('AddReferenceDetailsInput', {
  description: 'What is known of a stored file.',
  fields: (t) => ({
    id: t.id({ required: true, description: "The reference's id." }),
    title: t.string({ description: 'Only compared, since a reference always has one.' }),
    language: t.string({ description: 'BCP 47. It takes the place of a detected language, but not of a given one.' }),
    metadata: t.field({ type: 'JSON', description: 'The keys that the reference lacks are added.' }),
  }),
});

builder.mutationFields((t) => ({
  uploadReference: t.field({
    type: ReferenceType,
    description:
      'Stores a file. Bytes that the project already holds return their reference with `duplicate` true, and the details sent are added to it as by `addReferenceDetails`. Role: ADMIN.',
    args: { input: t.arg({ type: UploadInput, required: true, description: 'The file.' }) },
    async resolve(_root, { input: { file, password, ...details } }, context) {
      requireRole(context, 'ADMIN');
      return uploadReference(context, { file, password }, details);
    },
  }),
  addReferenceDetails: t.field({
    type: ReferenceType,
    description:
      'Gives a reference the details that it lacks, and replaces none. See its `added` and `differences`. Role: REVIEWER.',
    args: { input: t.arg({ type: AddDetailsInput, required: true, description: 'The details.' }) },
    resolve: (_root, { input: { id, ...details } }, context) =>
      addDetails(context.services, requireRole(context, 'REVIEWER'), fromGlobalId('Reference', id), details),
  }),
  updateReference: t.field({
    type: ReferenceType,
    description: "Changes a reference's title, language or metadata. Role: REVIEWER.",
    args: { input: t.arg({ type: UpdateInput, required: true, description: 'The changes.' }) },
    resolve: (_root, { input: { id, ...details } }, context) =>
      editReference(context.services, requireRole(context, 'REVIEWER'), fromGlobalId('Reference', id), details),
  }),
  deleteReference: t.id({
    description: 'Deletes a reference with its runs, chunks, history and files, and returns its id. Role: ADMIN.',
    args: { id: t.arg.id({ required: true, description: "The reference's id." }) },
    async resolve(_root, { id }, context) {
      await deleteReference(context.services, requireRole(context, 'ADMIN').projectId, fromGlobalId('Reference', id));
      return id;
    },
  }),
}));
