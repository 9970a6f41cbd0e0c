-- Rows are listed by `place`: upload by upload, and in page order within each. Its digits are those of the first 96
-- bits of the reference's id, then five of the section's first page, five of its top, and seven of the row's position.
alter table table_rows add place numeric;

update table_rows set place =
  (('x' || left(digits, 12))::bit(48)::bigint * 2::numeric ^ 48 + ('x' || substr(digits, 13, 12))::bit(48)::bigint) * 1e17
  + (span ->> 'pageStart')::numeric * 1e12
  + floor(least(greatest((span ->> 'yStart')::numeric, 0), 99999)) * 1e7
  + position
from (select id, replace(reference_id::text, '-', '') as digits, origin -> 'spans' -> 0 as span from contents) as sections
where sections.id = content_id;

alter table table_rows alter place type numeric(50, 0), alter place set not null;

drop index table_rows_table_id_id_idx, table_rows_review_queue;
create index on table_rows (table_id, place, id);
create index table_rows_review_queue on table_rows (project_id, place, id) where needs_review;
