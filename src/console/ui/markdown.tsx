import './markdown.css';
import type { ReactElement } from 'react';
import ReactMarkdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import type { Direction } from './languages.ts';

interface Tree {
  type: string;
  value?: string;
  children?: Tree[];
}

/** A table's cell breaks its lines with `<br>`. Any other HTML is shown as the text that it is. */
function keepBreaks(node: Tree): void {
  if (node.type === 'html' && node.value === '<br>') node.type = 'break';
  node.children?.forEach(keepBreaks);
}

interface MarkdownProps {
  readonly text: string;
  readonly direction: Direction;
  readonly figures: readonly { readonly name: string; readonly url: string }[];
}

/** Only the chapter's own figures are loaded: an image that names any other address is left as its description. */
export function Markdown({ text, direction, figures }: MarkdownProps): ReactElement {
  return (
    <div className="markdown" dir={direction}>
      <ReactMarkdown
        remarkPlugins={[remarkGfm, () => keepBreaks]}
        components={{
          h1: 'h3',
          h2: 'h4',
          h3: 'h5',
          h4: 'h6',
          h5: 'h6',
          img({ src, alt }) {
            const figure = figures.find(({ name }) => name === src);
            return figure ? <img src={figure.url} alt={alt ?? ''} loading="lazy" /> : <em>{alt}</em>;
          },
          a: ({ href, children }) =>
            /^https?:/i.test(href ?? '') ? (
              <a href={href} target="_blank" rel="noreferrer">
                {children}
              </a>
            ) : (
              children
            ),
        }}
      >
        {text}
      </ReactMarkdown>
    </div>
  );
}
