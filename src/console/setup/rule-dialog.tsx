import type { ReactElement } from 'react';
import { request } from '../api/request.ts';
import { CreateRuleDocument, type RuleFragment, UpdateRuleDocument } from '../generated/operations.ts';
import { FormDialog } from '../ui/dialog.tsx';
import { Checkbox, Input, Lines } from '../ui/fields.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { RouteFields, routeOf } from './route-fields.tsx';

export function RuleDialog({ rule, onClose }: { rule?: RuleFragment; onClose(): void }): ReactElement {
  function save(form: FormValues): Promise<unknown> {
    const input = {
      name: form.text('name'),
      description: form.text('description'),
      sectionTypes: form.lines('sectionTypes'),
      cues: form.lines('cues'),
      threshold: form.number('threshold'),
      enabled: form.checked('enabled'),
      ...routeOf(form),
    };
    return rule
      ? request(UpdateRuleDocument, { id: rule.id, revision: rule.revision, input })
      : request(CreateRuleDocument, { input });
  }
  return (
    <FormDialog
      title={rule ? 'Edit rule' : 'New rule'}
      submit={rule ? 'Save' : 'Create'}
      onClose={onClose}
      onSubmit={save}
    >
      <Input label="Name" name="name" initial={rule?.name} required />
      <Input label="What belongs here" name="description" initial={rule?.description} />
      <div className="columns">
        <Lines
          label="Section labels"
          name="sectionTypes"
          initial={rule?.sectionTypes}
          hint="One of these scores 100."
        />
        <Lines label="Cues" name="cues" initial={rule?.cues} hint="Scores the share that it shows." />
      </div>
      <Input
        label="Threshold"
        name="threshold"
        type="number"
        min={0}
        max={100}
        step="any"
        initial={rule?.threshold}
        placeholder="Default"
        hint="The least score at which it applies, from 0 to 100."
      />
      <RouteFields tableId={rule?.table?.id} withChildren={rule?.withChildren} />
      <Checkbox label="Use it in new runs" name="enabled" defaultChecked={rule?.enabled ?? true} />
    </FormDialog>
  );
}
