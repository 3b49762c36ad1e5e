import { memo, type ReactElement } from 'react';
import ReactMarkdown, { type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';

const OPTIONS: Options = {
  // A single tilde means "about".
  remarkPlugins: [[remarkGfm, { singleTilde: false }]],
  components: {
    // Loading an image would send its address, and whatever a model put in it, to a stranger.
    img: ({ alt }) => alt,
    a: ({ href, children }) =>
      href ? (
        <a href={href} target="_blank" rel="noreferrer">
          {children}
        </a>
      ) : (
        children
      ),
  },
};

/** Raw HTML stays text. */
export const Markdown = memo(function Markdown({ text }: { text: string }): ReactElement {
  return (
    <div className="answer markdown">
      <ReactMarkdown {...OPTIONS}>{text}</ReactMarkdown>
    </div>
  );
});
