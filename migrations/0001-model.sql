create table projects (
  id uuid primary key,
  name text not null unique,
  is_default boolean not null default false,
  created_at timestamptz not null default now()
);
create unique index projects_default on projects (is_default) where is_default;

create table api_keys (
  id uuid primary key,
  project_id uuid not null references projects on delete cascade,
  name text not null,
  role text not null check (role in ('READER', 'REVIEWER', 'ADMIN')),
  is_operator boolean not null default false,
  key_hash text not null unique,
  -- A second key for the operator, held by the browser that last followed a sign-in link.
  console_key_hash text unique,
  hint text not null,
  created_at timestamptz not null default now(),
  revoked_at timestamptz
);
create index on api_keys (project_id);
create unique index api_keys_operator on api_keys (is_operator) where is_operator;

-- What every node must agree on, such as the key that signs URLs.
create table secrets (
  name text primary key,
  value text not null
);

create table splitters (
  id uuid primary key,
  project_id uuid not null references projects on delete cascade,
  name text not null,
  created_at timestamptz not null default now(),
  unique (project_id, name)
);

-- Rows are never updated. One without a splitter holds the options given for a single run.
create table splitter_versions (
  id uuid primary key,
  project_id uuid not null references projects on delete cascade,
  splitter_id uuid references splitters on delete cascade,
  number integer not null,
  config jsonb not null,
  created_at timestamptz not null default now(),
  unique (splitter_id, number)
);

create table "references" (
  id uuid primary key,
  project_id uuid not null references projects on delete cascade,
  sha256 text not null,
  file_name text,
  content_type text not null,
  byte_size bigint not null,
  page_count integer,
  title text not null,
  folded_title text not null,
  stated_language text,
  detected_language text,
  language text generated always as (coalesce(stated_language, detected_language)) stored,
  metadata jsonb not null,
  source_blob_key text not null,
  reading_blob_key text,
  -- The run that search serves, and a newer one that has not yet taken over.
  current_run_id uuid,
  pending_run_id uuid,
  latest_run_id uuid generated always as (coalesce(pending_run_id, current_run_id)) stored,
  created_at timestamptz not null default now(),
  unique (project_id, sha256)
);
create index on "references" (project_id, id);

-- The pages that were OCRed after the analysis, each in a blob of its own.
create table recognised_pages (
  blob_key text primary key,
  reference_id uuid not null references "references" on delete cascade
);
create index on recognised_pages (reference_id);

create table split_runs (
  id uuid primary key,
  project_id uuid not null references projects on delete cascade,
  reference_id uuid not null references "references" on delete cascade,
  splitter_version_id uuid not null references splitter_versions deferrable initially deferred,
  release text not null,
  review_policy text not null check (review_policy in ('HOLD_FLAGGED', 'HOLD_ALL', 'HOLD_NONE')),
  corrections_run_id uuid,
  given_chapters jsonb,
  attempt_token uuid,
  reading_blob_key text,
  plan_closed boolean not null default false,
  analysis jsonb,
  analysis_progress jsonb,
  analysis_error jsonb,
  state text not null check (state in (
    'RUNNING', 'WAITING_FOR_REVIEW', 'SUCCEEDED', 'PARTIALLY_SUCCEEDED', 'FAILED', 'CANCELLED', 'SUPERSEDED'
  )),
  state_reason text,
  tally jsonb not null,
  -- Counts the edits that changed its segments, for edits of the run as a whole to name.
  revision integer not null default 1,
  -- Counts the transactions that changed the run. Segments and work items note the count of their last change.
  version integer not null default 0,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  finished_at timestamptz
);
create index on split_runs (project_id, id);
create index on split_runs (reference_id, id);

create table segments (
  id uuid primary key,
  project_id uuid not null,
  reference_id uuid not null,
  run_id uuid not null references split_runs on delete cascade,
  position integer not null,
  parent_id uuid,
  -- The titles of its units, and its own.
  path jsonb not null,
  spans jsonb not null,
  type text not null,
  title text not null,
  number text,
  stated_page text,
  printed_page_start text,
  printed_page_end text,
  page_verified boolean not null,
  method text not null,
  confidence double precision not null,
  reasons jsonb not null,
  subheadings jsonb not null,
  review_state text not null check (review_state in ('UNFLAGGED', 'FLAGGED', 'APPROVED', 'REJECTED')),
  held boolean not null,
  corrections jsonb not null,
  -- A segment that was merged away stays, for its history and for results that have not yet been replaced.
  removed boolean not null default false,
  -- Its run was cancelled or superseded while it still needed review.
  closed boolean not null default false,
  needs_review boolean generated always as (not removed and not closed and (held or review_state = 'FLAGGED')) stored,
  review_order double precision generated always as (
    confidence + case when review_state = 'FLAGGED' then 0 else 2 end
  ) stored,
  revision integer not null,
  -- The last revision that called for new results, which an approval does not. Work items and contents name this one.
  work_revision integer not null,
  run_version integer not null
);
create index on segments (run_id, position);
create index on segments (project_id, id);
create index segments_review_queue on segments (project_id, review_order, id) where needs_review;

create table work_items (
  key text primary key,
  run_id uuid not null,
  segment_id uuid not null references segments on delete cascade,
  revision integer not null,
  destination text not null,
  -- Results of edits wait for each other, so that neighbours are replaced in one step.
  from_edit boolean not null,
  status text not null check (status in ('QUEUED', 'RUNNING', 'SUCCEEDED', 'FAILED', 'SKIPPED')),
  attempt_token uuid,
  attempts integer not null default 0,
  progress jsonb,
  error jsonb,
  unread_pages integer[] not null default '{}',
  run_version integer not null,
  unique (segment_id, destination)
);
create index on work_items (run_id);

-- What ingestion made of one revision of a chapter. Its PDF and then its assets lie end to end in one blob.
create table contents (
  id uuid primary key,
  project_id uuid not null,
  reference_id uuid not null,
  run_id uuid not null,
  segment_id uuid not null references segments on delete cascade,
  revision integer not null,
  published boolean not null,
  language text not null,
  path jsonb not null,
  markdown text not null,
  files_blob_key text,
  pdf_size integer,
  assets jsonb not null,
  unique (segment_id, revision)
);
create index on contents (run_id);
create index on contents (reference_id);
alter table contents alter markdown set storage external;

-- Rows stay whole and uncompressed: compressing them would cost ingestion more than indexing them does.
create table chunks (
  content_id uuid not null references contents on delete cascade,
  position integer not null,
  project_id uuid not null,
  id text not null,
  content_hash text not null,
  text text not null,
  headings jsonb not null,
  page_start integer,
  page_end integer,
  printed_page_start text,
  printed_page_end text,
  terms tsvector not null,
  primary key (content_id, position)
) with (toast_tuple_target = 8160);
-- Every search reads the whole of the pending list, and one insert in so many has to empty it.
create index chunks_terms on chunks using gin (terms) with (gin_pending_list_limit = 1024);
create index on chunks (project_id);

create table edits (
  id uuid primary key,
  project_id uuid not null,
  reference_id uuid not null references "references" on delete cascade,
  run_id uuid,
  action text not null,
  key_id uuid not null,
  key_name text not null,
  changes jsonb not null,
  created_at timestamptz not null default now()
);
create index on edits (reference_id, id);
create index on edits (run_id, id);
