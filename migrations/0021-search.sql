create index on contents (project_id, language);
create index contents_unpublished on contents (id) where not published;

-- Plans depend on these columns' statistics only roughly, or not at all, and gathering them holds up the embedded database.
alter table chunks
  alter content_id set statistics 20,
  alter position set statistics 20,
  alter project_id set statistics 20,
  alter terms set statistics 20,
  alter id set statistics 0,
  alter content_hash set statistics 0,
  alter text set statistics 0,
  alter headings set statistics 0,
  alter page_start set statistics 0,
  alter page_end set statistics 0,
  alter printed_page_start set statistics 0,
  alter printed_page_end set statistics 0;
alter table contents
  alter markdown set statistics 0,
  alter path set statistics 0,
  alter assets set statistics 0;
