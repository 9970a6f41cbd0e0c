alter table split_runs add kind text not null default 'BOOK' check (kind in ('BOOK', 'PACKET'));

-- A segment with a `section` is a section of a packet. `routing` is the latest decision about it.
alter table segments add section jsonb, add routing jsonb;

-- The pages and the routing decision behind a section's rows.
alter table contents add origin jsonb;

create table data_tables (
  id uuid primary key,
  project_id uuid not null references projects on delete cascade,
  name text not null,
  created_at timestamptz not null default now(),
  unique (project_id, name)
);

-- Rows are never updated.
create table table_revisions (
  id uuid primary key,
  project_id uuid not null,
  table_id uuid not null references data_tables on delete cascade,
  number integer not null,
  schema jsonb not null,
  created_at timestamptz not null default now(),
  unique (table_id, number)
);
create index on table_revisions (project_id);

create table routing_rules (
  id uuid primary key,
  project_id uuid not null references projects on delete cascade,
  name text not null,
  description text not null,
  section_types jsonb not null,
  cues jsonb not null,
  table_id uuid references data_tables deferrable initially deferred,
  with_children boolean not null,
  threshold double precision not null check (threshold between 0 and 100),
  enabled boolean not null,
  revision integer not null,
  unique (project_id, name)
);

-- The rules and table revisions that a run keeps to from start to end.
create table run_setups (
  run_id uuid primary key references split_runs on delete cascade,
  project_id uuid not null,
  setup jsonb not null
);

create table table_rows (
  id uuid primary key,
  project_id uuid not null,
  reference_id uuid not null,
  run_id uuid not null,
  segment_id uuid not null,
  content_id uuid not null references contents on delete cascade,
  table_id uuid not null references data_tables deferrable initially deferred,
  table_revision_id uuid not null,
  position integer not null,
  cells jsonb not null,
  sources jsonb not null,
  flags jsonb not null,
  -- Hashes of the values in the key's columns, and in those that name the parent.
  key text,
  parent_table_id uuid,
  parent_key text,
  verdict text check (verdict in ('APPROVED', 'REJECTED')),
  chosen_parent_id uuid,
  revision integer not null,
  published boolean not null,
  -- The rest is derived from the row and from others. A stale row is due to have it derived again.
  stale boolean not null,
  state text not null check (state in ('STAGED', 'WAITING', 'HELD', 'ACCEPTED', 'REJECTED')),
  parent_id uuid,
  duplicate_of_id uuid,
  problems jsonb not null,
  needs_review boolean not null,
  wait_until timestamptz,
  timed_out boolean not null,
  -- The revision that queries and exports serve and that the feed has told of; null where they serve none.
  served_revision integer,
  unique (content_id, table_id, position)
);
create index on table_rows (table_id, id);
create index on table_rows (run_id);
create index on table_rows (segment_id);
create index on table_rows (parent_id) where parent_id is not null;
create index on table_rows (key) where key is not null;
create index on table_rows (parent_key) where parent_key is not null;
create index table_rows_stale on table_rows (run_id) where stale;
create index table_rows_open on table_rows (run_id) where needs_review or state = 'WAITING';
create index table_rows_review_queue on table_rows (project_id, id) where needs_review;
