import { Plus, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';

interface RepeaterProps<Item> {
  /** The form's field that lists the groups. */
  readonly name: string;
  readonly noun: string;
  readonly initial: readonly (Item | undefined)[];
  /** The fields of one group. Their names start with `prefix`. */
  children(prefix: string, item: Item | undefined): ReactNode;
}

/** Groups of fields that can be added and removed. `form.all(name)` gives their prefixes, in order. */
export function Repeater<Item>({ name, noun, initial, children }: RepeaterProps<Item>): ReactElement {
  const [ids, setIds] = useState([...initial.keys()]);
  return (
    <div className="repeater">
      {ids.map((id, index) => (
        <fieldset key={id} aria-label={`${noun} ${index + 1}`}>
          <input type="hidden" name={name} value={`${name}.${id}.`} />
          {children(`${name}.${id}.`, initial[id])}
          <IconButton icon={X} label={`Remove ${noun} ${index + 1}`} onClick={() => setIds(ids.toSpliced(index, 1))} />
        </fieldset>
      ))}
      <Button icon={Plus} onClick={() => setIds([...ids, Math.max(initial.length, ...ids) + 1])}>
        Add a {noun}
      </Button>
    </div>
  );
}
