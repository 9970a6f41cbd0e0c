import { Check, CircleSlash, Merge, Pencil, Route, Scissors } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { request } from '../api/request.ts';
import { seen } from '../api/seen.ts';
import { useAction } from '../api/use-action.ts';
import {
  ApproveSectionDocument,
  CorrectSectionDocument,
  MergeSectionsDocument,
  RejectSectionDocument,
  RetrySectionDocument,
  RouteSectionDocument,
  type SectionFragment,
  SplitSectionDocument,
} from '../generated/operations.ts';
import { RouteFields, routeOf } from '../setup/route-fields.tsx';
import { type Command, CommandButton, useCommands } from '../ui/commands.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Input } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { RetryNotice } from '../ui/retry-notice.tsx';
import { readSections } from './read-sections.ts';
import { firstPage, hasPage, lacksRoute, pagesOf, parsePages } from './section.ts';

interface SectionEditsProps {
  readonly section: SectionFragment;
  readonly runId: string;
  /** The page on show. */
  readonly page: number;
  readonly editable: boolean;
  /** False while a row is on show, which then has the keys. */
  readonly keys: boolean;
}

export function SectionEdits({ section: shown, runId, page, editable, keys }: SectionEditsProps): ReactElement {
  const [dialog, setDialog] = useState<'correct' | 'route' | null>(null);
  const { mutate, isPending } = useAction();
  const section = seen(shown);
  const ready = editable && !isPending;
  const { label, reviewState, error } = shown;
  const start = firstPage(shown);

  async function mergeBack(): Promise<void> {
    const { sections } = await readSections(runId);
    const previous = sections[sections.findIndex(({ id }) => id === section.id) - 1];
    if (!previous) throw new Error('No section comes before this one.');
    await request(MergeSectionsDocument, { sections: [seen(previous), section] });
  }

  /** Only what changed is sent: pages as text say nothing of a start in mid-page. */
  async function correct(form: FormValues): Promise<void> {
    const changes = {
      ...(form.text('label') !== label && { label: form.text('label') }),
      ...(form.text('pages') !== pagesOf(shown) && { pages: parsePages(form.text('pages')) }),
    };
    if (Object.keys(changes).length > 0) await request(CorrectSectionDocument, { section, ...changes });
  }

  const route: Command = { key: 't', label: 'Route', icon: Route, enabled: ready, run: () => setDialog('route') };
  const approve: Command = {
    key: 'a',
    label: 'Approve',
    icon: Check,
    enabled: ready && reviewState !== 'APPROVED',
    run: () => mutate(() => request(ApproveSectionDocument, { section })),
  };
  const commands: Command[] = [
    route,
    { key: 'r', label: 'Correct', icon: Pencil, enabled: ready, run: () => setDialog('correct') },
    {
      key: 's',
      label: `Split at page ${page}`,
      icon: Scissors,
      enabled: ready && keys && page > start && hasPage(shown, page),
      run: () => mutate(() => request(SplitSectionDocument, { section, page })),
    },
    { key: 'm', label: 'Merge up', icon: Merge, enabled: ready && start > 1, run: () => mutate(mergeBack) },
    {
      key: 'x',
      label: 'Reject',
      icon: CircleSlash,
      enabled: ready && reviewState !== 'REJECTED',
      run: () => mutate(() => request(RejectSectionDocument, { section })),
    },
    approve,
  ];
  useCommands(keys ? commands : []);
  const wanted = shown.needsReview && (lacksRoute(shown) ? route : approve);
  const retry = (): Promise<unknown> => request(RetrySectionDocument, { id: section.id });

  return (
    <>
      {error && <RetryNotice cause={error.message} retry={editable && retry} />}
      {editable && (
        <div className="pane-foot compact">
          {commands.map((command) => (
            <CommandButton
              key={command.key}
              command={command}
              variant={command === wanted ? 'primary' : 'quiet'}
              {...(!keys && { shortcut: undefined })}
            />
          ))}
        </div>
      )}
      {dialog === 'route' && (
        <FormDialog
          title="Route this section"
          submit="Route"
          onClose={() => setDialog(null)}
          onSubmit={(form) => request(RouteSectionDocument, { section, route: routeOf(form) })}
        >
          <RouteFields tableId={shown.routing?.table?.id} withChildren={shown.routing?.withChildren} />
        </FormDialog>
      )}
      {dialog === 'correct' && (
        <FormDialog title="Correct this section" submit="Save" onClose={() => setDialog(null)} onSubmit={correct}>
          <Input label="Label" name="label" initial={label} required />
          <Input
            label="Pages"
            name="pages"
            initial={pagesOf(shown)}
            hint="Such as 1-3, 7. Other sections give them up."
            required
          />
        </FormDialog>
      )}
    </>
  );
}
