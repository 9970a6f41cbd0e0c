import type { CodegenConfig } from '@graphql-codegen/cli';
import { printSchema } from 'graphql';
import { schema } from './src/api/graphql/schema.ts';

/** `npm run codegen` prints the schema and types the example operations. A test fails while either is out of date. */
const config: CodegenConfig = {
  schema: printSchema(schema),
  documents: 'schema/operations/*.graphql',
  generates: {
    'schema/schema.graphql': { plugins: ['schema-ast'] },
    'src/api/generated/operations.ts': {
      plugins: ['typescript-operations', 'typed-document-node'],
      config: {
        documentMode: 'string',
        useTypeImports: true,
        strictScalars: true,
        scalars: { File: 'Blob', JSON: 'Record<string, unknown>', DateTime: 'string', ID: 'string' },
      },
    },
  },
};

export default config;
