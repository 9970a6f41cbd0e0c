import { toGlobalId } from '../../store/ids.ts';
import { uploadReference } from '../../workflows/references/upload-reference.ts';
import { refuse } from '../../workflows/validate.ts';
import { passwordOf } from './password.ts';
import type { Route } from './route.ts';
import { sendJson } from './send.ts';

function parseMetadata(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return refuse('metadata: must be a JSON object, such as {"grade":4}.');
  }
}

/** The file is the whole body. */
export const uploadRoute: Route = {
  method: 'POST',
  path: '/references',
  access: 'ADMIN',
  async handle({ request, response, url: { searchParams: query }, viewer, services, hangUp, intake }) {
    const details = {
      title: query.get('title'),
      language: query.get('language'),
      metadata: parseMetadata(query.get('metadata')),
    };
    const upload = { password: passwordOf(request), file: { ...(await intake.whole()), name: query.get('filename') } };
    const caller = { services, viewer, hangUp };
    const { id, title, pageCount, sha256, duplicate, added, differences } = await uploadReference(
      caller,
      upload,
      details,
    );
    const answer = { id: toGlobalId('Reference', id), title, pageCount, sha256, duplicate, added, differences };
    sendJson(response, duplicate ? 200 : 201, answer);
  },
};
