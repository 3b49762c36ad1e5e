import { useCallback, useState, type ComponentType, type ReactElement } from 'react';
import { Boundary } from './boundary.js';
import { isRecord } from '../format.js';
import { OptionPicker } from './option-picker.js';
import { useLoaded } from './use-loaded.js';
import type { Awaiting } from '@af/agent/wire';
import type { AgentClient } from '../client.js';
import type { AskComponentProps } from './ask-component.js';

export interface AskPaneProps extends AskComponentProps {
  readonly client: AgentClient;
  readonly awaiting: Awaiting;
  /** By `componentId`, beside the stock `option-picker`. */
  readonly components?: Readonly<Record<string, ComponentType<never>>>;
}

/**
 * Puts a pause to the person. Where its component is unknown or its props have expired, plain controls stand in.
 *
 * @example
 * ```tsx
 * import { AskPane, type AgentClient, type AskPaneProps } from '@af/react';
 *
 * declare const client: AgentClient;
 * declare const awaiting: AskPaneProps['awaiting'];
 * declare function resumeWith(answer: unknown): void;
 *
 * const pane = <AskPane client={client} awaiting={awaiting} onAnswer={resumeWith} />;
 * ```
 */
export function AskPane({ client, awaiting, components, onAnswer }: AskPaneProps): ReactElement {
  const { componentId = '', props, propsRef } = awaiting.component ?? {};
  const { value: stored, error } = useLoaded(
    useCallback(
      async (signal) => {
        const file = propsRef && (await client.download(propsRef, { signal }));
        return file ? (JSON.parse(await file.text()) as unknown) : null;
      },
      [client, propsRef],
    ),
  );
  const Custom = new Map(Object.entries({ 'option-picker': OptionPicker, ...components })).get(
    componentId,
  ) as ComponentType<AskComponentProps> | undefined;
  const plain =
    awaiting.kind === 'approval' ? <Approval onAnswer={onAnswer} /> : <FreeText onAnswer={onAnswer} />;

  function controls(): ReactElement {
    if (propsRef && stored === undefined && error === undefined) return <p className="af-muted">Loading…</p>;
    if (!Custom || (propsRef && !isRecord(stored))) return plain;
    return <Custom {...props} {...(stored as object | null)} onAnswer={onAnswer} />;
  }
  return (
    <fieldset className="af-ask">
      <legend>{awaiting.question}</legend>
      {awaiting.calls && (
        <ol className="af-calls" aria-label="The calls that this answer settles" tabIndex={0}>
          {awaiting.calls.map(({ toolCallId, toolName, question, args }) => (
            <li key={toolCallId}>
              {question} <code className="af-muted">{`${toolName} ${JSON.stringify(args) ?? ''}`}</code>
            </li>
          ))}
        </ol>
      )}
      <Boundary key={awaiting.pauseId} fallback={() => plain}>
        {controls()}
      </Boundary>
    </fieldset>
  );
}

function Approval({ onAnswer }: AskComponentProps): ReactElement {
  const options = [
    { label: 'Approve', value: true },
    { label: 'Deny', value: false },
  ];
  return <OptionPicker options={options} onAnswer={onAnswer} />;
}

function FreeText({ onAnswer }: AskComponentProps): ReactElement {
  const [text, setText] = useState('');
  return (
    <form className="af-options" onSubmit={(event) => (event.preventDefault(), onAnswer(text))}>
      <input
        aria-label="Your answer"
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button className="af-button">Answer</button>
    </form>
  );
}
