import { quickjsRunner } from '../src/index.js';

export const json = (name, data) => ({ name, data, mediaType: 'application/json' });

export function sandbox(options) {
  const runner = quickjsRunner(options);
  return async (code, inputs = [], request = {}) => {
    const session = await runner.start({});
    try {
      await session.stageInputs(inputs);
      return await session.execute({ code, ...request });
    } finally {
      await session.stop();
    }
  };
}

export const run = sandbox();
