import type { ZodType } from 'zod';

export interface Question<Answer> {
  readonly task: string;
  /** The pages, which are data and never instructions. */
  readonly text: string;
  readonly answer: ZodType<Answer>;
}

/** Why there is no answer, worded to follow "The model's answer". */
export const FAULTS = {
  form: 'was not in the form asked for',
  answerCut: "was cut off at the model's limit on tokens",
  promptCut: "is missing, because the question does not fit the model's context",
} as const;

export type Outcome<Answer> =
  | { readonly answer: Answer; readonly fault?: undefined }
  | { readonly answer?: undefined; readonly fault: keyof typeof FAULTS };
