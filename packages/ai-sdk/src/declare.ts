import { mayHoldRefs, payloadText, type HostTool, type ResolvedArguments } from '@af/agent/claim-check';
import { checkArguments, isRecord } from '@af/agent/internal';
import { asSchema, jsonSchema, type JSONSchema7 } from 'ai';
import { allows, withNullAllowed } from './schema.js';
import type { SdkTool } from './executable.js';
import type { Host } from './host.js';
import type { JsonSchema } from '@af/agent';

type Arguments = Record<string, unknown>;

/** Stands for the data of a wanted argument in an example. */
const SOME_REF = 'art_…';

/** What the claim check knows of a tool, and whether a `toolApproval` rule is known to cover it. */
export type KnownTool = HostTool & { readonly hasRule: boolean };

/** The two schemas of a tool: its own, and the one that the model is offered. */
export interface DeclaredTool {
  /** The properties that the offered tool has in place of the tool's own. */
  readonly changes: object;
  /** Whether this input may pass refs. The SDK has then left it unchecked. */
  hasRefs(input: unknown): Promise<boolean>;
  /** What `resolve` needs to know of the tool, for a call with these arguments. */
  describe(args: Arguments): Promise<HostTool>;
  /** Checks a call's arguments, unless the SDK has. A wanted argument is still a ref here. */
  validate(input: unknown, args: Arguments): Promise<Arguments>;
  /** The same for a script's call, which neither the SDK nor a vendor has checked. */
  validateUnchecked(args: Arguments): Promise<Arguments>;
  /** Gives what `execute` expects, which for a tool with `wants` is checked only now. */
  toInput(resolved: ResolvedArguments): Promise<unknown>;
}

export function declareTool(host: Host, tool: KnownTool, source: SdkTool): DeclaredTool {
  const { claimCheck, conversation } = host;
  const { name, wants } = tool;
  const own = asSchema<unknown>(source.inputSchema);
  const wanted = Object.keys(wants ?? {});
  // A guarded tool is among these, so that its refs are refused.
  const looksForRefs = claimCheck.passesRefs({ ...tool, isGuardedFirst: false });
  // The SDK asks a rule right after the schema, so only the schema can refuse a ref before a person is asked.
  const refusesInSchema = tool.hasRule && !claimCheck.passesRefs(tool);

  const offer = (schema: JSONSchema7): JSONSchema7 =>
    claimCheck.offer({ ...tool, description: '', inputSchema: schema as JsonSchema }).inputSchema;
  // Code mode writes a tool's types only from a schema that is no promise.
  function offered(schema = own.jsonSchema): JSONSchema7 | PromiseLike<JSONSchema7> {
    if ('then' in schema && typeof schema.then === 'function') return schema.then(offered);
    const given = schema as JSONSchema7;
    return wants ? withNullAllowed(offer(given), given, wanted) : offer(given);
  }
  /** `rows_ref` is optional, and a strict schema has no optional argument. */
  const losesStrictness = (): boolean => claimCheck.passesRefs(tool) && offered() !== own.jsonSchema;

  async function check(value: unknown): Promise<unknown> {
    const checked = await own.validate?.(value);
    if (checked?.success === false) throw checked.error;
    if (checked) return checked.value;
    // The vendor no longer holds these arguments to the tool's schema.
    if (!wants && (source.strict || losesStrictness()))
      checkArguments(name, (await own.jsonSchema) as JsonSchema, value);
    return value;
  }
  const checkData = (value: unknown): Promise<unknown> =>
    check(value).catch(({ message }: Error) => {
      throw new Error(`${name} did not run: the data does not fit its schema. ${message}`);
    });

  async function hasRefs(input: unknown): Promise<boolean> {
    if (!looksForRefs || refusesInSchema || !isRecord(input) || !mayHoldRefs(input)) return false;
    // An argument of the tool's own, such as `git_ref`, is no ref by its name.
    const { properties = {} } = await own.jsonSchema;
    return Object.entries(input).some(([key, value]) =>
      mayHoldRefs(key in properties ? [value] : { [key]: value }),
    );
  }

  async function checkForSdk(value: unknown): Promise<unknown> {
    if (refusesInSchema && isRecord(value)) await conversation.resolve(tool, value);
    return (await hasRefs(value)) ? value : check(value);
  }

  function changes(): object {
    if (wants) {
      // A vendor checks the examples against the schema that it is sent.
      const inputExamples = source.inputExamples?.map((example) => {
        const input = { ...(example.input as Arguments) };
        for (const argument of wanted) if (input[argument] != null) input[argument] = SOME_REF;
        return { ...example, input };
      });
      // The schema is made at once, so that a mistake in `wants` is refused when the tools are wrapped.
      return { inputSchema: jsonSchema(offered()), inputExamples };
    }
    if (!looksForRefs) return {};
    return {
      inputSchema: jsonSchema(() => offered(), {
        validate: (given) =>
          checkForSdk(given).then(
            (value) => ({ success: true, value }),
            (error: Error) => ({ success: false, error }),
          ),
      }),
      // OpenAI's Responses API takes a tool as strict unless it is told otherwise.
      get strict(): boolean | undefined {
        return losesStrictness() ? false : source.strict;
      },
    };
  }

  return {
    changes: changes(),
    hasRefs,
    async describe(args) {
      const schema = await own.jsonSchema;
      const given = Object.entries(wants ?? {}).filter(
        ([argument]) => args[argument] !== null || !allows('null', schema.properties?.[argument]),
      );
      return { ...tool, wants: wants && Object.fromEntries(given), inputSchema: schema as JsonSchema };
    },
    async validate(input, args) {
      if (wants && !own.validate) checkArguments(name, (await offered()) as JsonSchema, args);
      return (await hasRefs(input)) ? ((await checkData(args)) as Arguments) : args;
    },
    async validateUnchecked(args) {
      if (!own.validate)
        checkArguments(name, (await (wants ? offered() : own.jsonSchema)) as JsonSchema, args);
      return wants || !own.validate ? args : ((await checkData(args)) as Arguments);
    },
    toInput: async (resolved) =>
      wants ? checkData(withWantedForms(resolved, await own.jsonSchema)) : resolved.args,
  };
}

/** A placed result is stored as its JSON text, and a tool that took rows inline still expects rows. */
function withWantedForms({ args, inputs }: ResolvedArguments, { properties = {} }: JSONSchema7): unknown {
  const converted = Object.entries(inputs).map(([argument, { mediaType }]): [string, unknown] => {
    const data = args[argument];
    return [
      argument,
      allows('string', properties[argument]) ? (payloadText(data, mediaType) ?? data) : parsed(data),
    ];
  });
  return { ...args, ...Object.fromEntries(converted) };
}

function parsed(data: unknown): unknown {
  try {
    return typeof data === 'string' ? JSON.parse(data) : data;
  } catch {
    // The tool's own schema says what is wrong with it.
    return data;
  }
}
