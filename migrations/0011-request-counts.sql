-- Each project's recent requests, on all nodes. A crash may lose them: that is worth less than a flush for each count.
create unlogged table request_counts (
  project_id uuid primary key references projects on delete cascade,
  level float8 not null,
  counted_at timestamptz not null
);
