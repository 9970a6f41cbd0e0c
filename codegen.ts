import type { CodegenConfig } from '@graphql-codegen/cli';
import { printSchema } from 'graphql';
import { schema } from './src/api/graphql/schema.ts';

const typed = (documents: string): CodegenConfig['generates'][string] => ({
  documents,
  plugins: ['typescript-operations', 'typed-document-node'],
  config: {
    documentMode: 'string',
    useTypeImports: true,
    strictScalars: true,
    scalars: { File: 'Blob', JSON: 'Record<string, unknown>', DateTime: 'string', ID: 'string' },
  },
});

/**
 * `npm run codegen` prints the schema, and types the example operations and the console's. A test fails while any is
 * out of date.
 */
const config: CodegenConfig = {
  schema: printSchema(schema),
  generates: {
    'schema/schema.graphql': { plugins: ['schema-ast'] },
    'src/api/generated/operations.ts': typed('schema/operations/*.graphql'),
    'src/console/generated/operations.ts': typed('src/console/**/*.graphql'),
  },
};

export default config;
