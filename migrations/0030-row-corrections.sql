-- A column has an id apart from its name, and a row's cells are keyed by it. So far the name has been that key.
update table_revisions set schema = jsonb_set(schema, '{columns}', (
  select jsonb_agg(stored || jsonb_build_object('id', stored -> 'name') order by nth)
  from jsonb_array_elements(schema -> 'columns') with ordinality as columns (stored, nth)
));

-- What a person said of a row. It belongs to the upload and outlives the row, its section and its run, so `subject`
-- holds all that is needed to know the row again. Rows are never updated, and later ones outrank earlier ones.
create table row_corrections (
  id uuid primary key,
  project_id uuid not null,
  reference_id uuid not null references "references" on delete cascade,
  table_id uuid not null,
  subject jsonb not null,
  change jsonb not null,
  key_name text not null,
  created_at timestamptz not null default now()
);
create index on row_corrections (reference_id, id);
create index on row_corrections (table_id);

-- The id of the run that last discarded the reference's corrections. Those with smaller ids do not count in this run.
alter table split_runs add corrections_since uuid;

alter table table_rows add chosen_parent jsonb, add unplaced jsonb not null default '[]';

update table_rows as child
set chosen_parent =
  jsonb_build_object('referenceId', parent.reference_id, 'spans', origin -> 'spans', 'position', parent.position)
from table_rows as parent join contents on contents.id = parent.content_id
where parent.id = child.chosen_parent_id;

alter table table_rows drop chosen_parent_id;

-- The edits that rows bear become corrections. An id takes its time from the row's, and then has the kind's rank.
insert into row_corrections
select
  (left(replace(edited.id::text, '-', ''), 12) || '700' || rank || '8' || left(md5(edited.id || change::text), 15))::uuid,
  edited.project_id, edited.reference_id, edited.table_id,
  jsonb_build_object(
    'rowId', edited.id, 'spans', origin -> 'spans', 'position', position, 'sources', sources, 'rowPer', schema -> 'rowPer',
    'naming', case schema ->> 'rowPer' when 'DOCUMENT' then schema -> 'key' else coalesce(schema #> '{parent,columns}', '[]') end
  ),
  change, coalesce(edit.key_name, ''), coalesce(edit.created_at, now())
from table_rows as edited
join contents on contents.id = content_id
join table_revisions on table_revisions.id = table_revision_id
cross join lateral (
  select 1, jsonb_build_object('kind', 'VALUE', 'column', name, 'name', name, 'value', cells -> name)
  from jsonb_each(sources) as sources (name, source) where source ? 'corrected'
  union all
  select 2, jsonb_build_object('kind', 'PARENT', 'parent', chosen_parent) where chosen_parent is not null
  union all
  select 3, jsonb_build_object('kind', 'REJECTION') where verdict = 'REJECTED'
  union all
  select 3, jsonb_build_object(
    'kind', 'APPROVAL', 'cells', cells, 'flags', flags, 'unplaced', '[]'::jsonb, 'withoutParent', timed_out
  ) where verdict = 'APPROVED'
) as changes (rank, change)
left join lateral (
  select key_name, created_at from edits
  where edits.reference_id = edited.reference_id and edits.changes @> jsonb_build_array(jsonb_build_object(
    'after', jsonb_build_object('rowId', rtrim(translate(encode(('Row:' || edited.id)::bytea, 'base64'), '+/', '-_'), '='))
  ))
  order by edits.id desc limit 1
) as edit on true
where edited.revision > 1;
