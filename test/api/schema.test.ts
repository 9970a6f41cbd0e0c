import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { isEnumType, isInputObjectType, isInterfaceType, isIntrospectionType, isObjectType } from 'graphql';
import { expect, it } from 'vitest';
import { schema } from '../../src/api/graphql/schema.ts';

it('describes every type, field, argument and enum value', () => {
  const parts = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => {
      const hasFields = isObjectType(type) || isInterfaceType(type) || isInputObjectType(type);
      const members = hasFields ? Object.values(type.getFields()) : isEnumType(type) ? type.getValues() : [];
      const inner = members.flatMap((member) => [member, ...('args' in member ? member.args : [])]);
      return [type, ...inner].map(({ name, description }) => ({ name: `${type.name}.${name}`, description }));
    });
  expect(parts.length).toBeGreaterThan(400);
  expect(parts.filter(({ description }) => !description)).toEqual([]);
});

it('has a printed schema and typed operations that `npm run codegen` would not change', async () => {
  const check = promisify(execFile)(process.execPath, ['node_modules/@graphql-codegen/cli/esm/bin.js', '--check']);
  await expect(check).resolves.toBeDefined();
});
