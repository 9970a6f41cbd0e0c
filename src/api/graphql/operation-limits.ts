import {
  type DocumentNode,
  type ExecutionArgs,
  GraphQLError,
  isSelectionNode,
  Lexer,
  Source,
  TokenKind,
  visit,
} from 'graphql';
import type { Plugin } from 'graphql-yoga';
import { MOST_VALUES } from './answers/answer.ts';
import { pauseIfDue } from './answers/time-slices.ts';
import type { RequestContext } from './context.ts';
import { MOST_JSON_VALUES } from './json-size.ts';
import { measureOperation } from './measure-operation.ts';
import { DEFAULT_PAGE_SIZE } from './pages.ts';

const EACH_USE = 'A variable counts each time that it is used. Send several operations.';

const LIMITS = {
  characters: { most: 250_000, of: 'characters', advice: 'Send long inputs as variables.' },
  tokens: { most: 20_000, of: 'tokens', advice: 'Send long inputs as variables.' },
  // The parser recurses, and validation compares fields in pairs.
  brackets: { most: 100, of: 'levels of brackets', advice: 'Nest less.' },
  selections: { most: 1_000, of: 'fields and fragments', advice: 'Send several operations.' },
  depth: { most: 20, of: 'levels of fields', advice: 'Nest less.' },
  aliases: { most: 50, of: 'aliases', advice: 'Send several operations.' },
  cost: { most: MOST_VALUES, of: 'values in its estimated answer', advice: 'Ask for smaller pages with `first`.' },
  variableValues: { most: MOST_JSON_VALUES, of: 'values in its variables', advice: EACH_USE },
  variableCharacters: { most: 2 ** 22, of: 'characters in its variables', advice: EACH_USE },
} as const;

type Measures = { readonly [Name in keyof typeof LIMITS]?: number };

interface PendingOperation {
  readonly args: ExecutionArgs;
  setResultAndStopExecution(result: { errors: GraphQLError[] }): void;
}

const pauseFor = (context: unknown): Promise<void> | undefined =>
  pauseIfDue((context as RequestContext).viewer.projectId);

/**
 * Refuses an operation that could hold up the others, before any of it runs. Reading it, validating it and measuring it
 * cannot be interrupted, so the limits keep each short, and other work is let in between them.
 */
export function useOperationLimits(): Plugin {
  const beforeRunning = async ({ args, setResultAndStopExecution }: PendingOperation): Promise<void> => {
    await pauseFor(args.contextValue);
    const error = excessIn(measureOperation(args, DEFAULT_PAGE_SIZE));
    if (error) setResultAndStopExecution({ errors: [error] });
    await pauseFor(args.contextValue);
  };
  return {
    onRequestParse: ({ serverContext }) => pauseFor(serverContext),
    onParams: ({ context }) => pauseFor(context),
    onParse({ parseFn, setParseFn }) {
      setParseFn((source, options) => {
        const tooLong = excessIn(measureText(typeof source === 'string' ? new Source(source) : source));
        if (tooLong) throw tooLong;
        const document = parseFn(source, options);
        const tooWide = excessIn({ selections: countSelections(document) });
        if (tooWide) throw tooWide;
        return document;
      });
    },
    onExecute: beforeRunning,
    onSubscribe: beforeRunning,
  };
}

function excessIn(measures: Measures): GraphQLError | null {
  for (const [name, { most, of, advice }] of Object.entries(LIMITS)) {
    if ((measures[name as keyof Measures] ?? 0) <= most) continue;
    const message = `An operation may have ${most.toLocaleString('en')} ${of}, and this has more. ${advice}`;
    return new GraphQLError(message, { extensions: { code: 'LIMIT_EXCEEDED' } });
  }
  return null;
}

function measureText(source: Source): Measures {
  const characters = source.body.length;
  if (characters > LIMITS.characters.most) return { characters };
  const lexer = new Lexer(source);
  let [tokens, open, brackets] = [0, 0, 0];
  while (tokens <= LIMITS.tokens.most && lexer.advance().kind !== TokenKind.EOF) {
    const { kind } = lexer.token;
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) brackets = Math.max(brackets, ++open);
    if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) open--;
    tokens++;
  }
  return { tokens, brackets };
}

function countSelections(document: DocumentNode): number {
  let count = 0;
  visit(document, { enter: (node) => void (isSelectionNode(node) && count++) });
  return count;
}
