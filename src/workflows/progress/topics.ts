export const runTopic = (runId: string): string => `run:${runId}`;

export const projectTopic = (projectId: string): string => `runs-of:${projectId}`;
