import * as sdk from 'ai';

/** `ai` 6 lacks this export. */
export const IS_AI_7 = 'registerTelemetry' in sdk;
