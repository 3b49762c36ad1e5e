import { useEffect, useState, type ReactElement } from 'react';
import { observeRecording, type ObservedStep, type SessionTurn } from '@af/agent';
import { Timeline as Player, type AgentClient } from '@af/react';
import { stepsOf } from './timeline-steps.js';

/** Plays a turn step by step. Once its recording has expired, the steps have no times and no tickets. */
export function Timeline({ client, turn }: { client: AgentClient; turn: SessionTurn }): ReactElement {
  const [recorded, setRecorded] = useState<readonly ObservedStep[] | string>('Loading…');
  useEffect(() => {
    client
      .get(turn.recordingRef!)
      .then((stored) => (stored ? observeRecording(stored.data as string).steps : []))
      .then(setRecorded, (error: Error) => setRecorded(error.message));
  }, [client, turn.recordingRef]);
  if (typeof recorded === 'string') return <p className="af-muted">{recorded}</p>;
  const steps = stepsOf(turn, recorded).map(({ at, ...step }) => ({
    ...step,
    time: at === undefined ? undefined : `${at.toLocaleString('en')} ms`,
  }));
  return <Player steps={steps} />;
}
