import type { ObjectRef } from '@pothos/core';
import { builder, type SchemaTypes } from './builder.ts';
import type { Page } from './pages.ts';

/** The Relay connection of a type. Its fields resolve to a `Page`. */
export function connectionOf<Row>(
  type: ObjectRef<SchemaTypes, Row>,
  plural: string,
): ObjectRef<SchemaTypes, Page<Row>> {
  return builder.connectionObject(
    {
      type,
      name: `${type.name}Connection`,
      description: `A page of ${plural}.`,
      fields: (t) => ({
        totalCount: t.int({
          description: 'How many items the whole list has.',
          resolve: (page) => (page as Page<unknown>).totalCount(),
        }),
      }),
    },
    { name: `${type.name}Edge`, description: `One of a page of ${plural}.` },
  ) as never;
}
