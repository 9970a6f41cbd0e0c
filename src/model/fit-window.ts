import type { Endpoint } from './endpoint.ts';
import type { ModelControl } from './model.ts';
import type { Outcome, Question } from './question.ts';

export type Ask = <Answer>(question: Question<Answer>) => Promise<Outcome<Answer>>;

class NeedsLessText extends Error {
  readonly length: number;

  constructor(length: number) {
    super('The text does not fit the model');
    this.length = length;
  }
}

/**
 * Runs work that asks about at most `room` characters at a time. Where a question or its answer proves too long for
 * the model, the work starts again with half as much, down to `least`; only then does it see that fault.
 */
export async function fitWindow<Result>(
  endpoint: Endpoint,
  control: ModelControl,
  least: number,
  work: (room: number, ask: Ask) => Promise<Result>,
): Promise<Result> {
  let room = endpoint.options.maxCharacters;
  const ask: Ask = async (question) => {
    const outcome = await endpoint.ask(question, control);
    const length = Math.min(room, question.text.length);
    if (outcome.fault && outcome.fault !== 'form' && length > least) throw new NeedsLessText(length);
    return outcome;
  };
  for (;;) {
    try {
      return await work(room, ask);
    } catch (error) {
      if (!(error instanceof NeedsLessText)) throw error;
      room = Math.max(least, Math.ceil(error.length / 2));
    }
  }
}
