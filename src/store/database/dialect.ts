import { PostgresDialect, PostgresQueryCompiler, type QueryCompiler } from 'kysely';

/** PostgreSQL's text cannot hold NUL, and files and callers do send it: it is dropped from every parameter. */
export class NulFreeDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new NulFreeCompiler();
  }
}

class NulFreeCompiler extends PostgresQueryCompiler {
  protected override addParameter(parameter: unknown): void {
    super.addParameter(withoutNul(parameter));
  }
}

function withoutNul(parameter: unknown): unknown {
  if (typeof parameter === 'string') return parameter.replaceAll('\0', '');
  return Array.isArray(parameter) ? parameter.map(withoutNul) : parameter;
}
