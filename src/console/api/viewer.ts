import { createContext, use } from 'react';
import type { Role, SessionQuery } from '../generated/operations.ts';

export type Project = SessionQuery['project'];

export const ROLES: readonly Role[] = ['READER', 'REVIEWER', 'ADMIN'];

export const ViewerContext = createContext<SessionQuery['viewer'] | null>(null);

/** Whether the signed-in key has at least this role. The service checks too: this only hides what would be refused. */
export function useRole(role: Role): boolean {
  return ROLES.indexOf(use(ViewerContext)?.role ?? 'READER') >= ROLES.indexOf(role);
}
