interface Tagged {
  readonly $type?: string;
  readonly text: string;
}

/** Reads what the guest's `encode` wrote. */
export function decode(json: string): unknown[] {
  return JSON.parse(json, json.includes('{"$type"') ? untag : undefined) as unknown[];
}

function untag(_key: string, value: Tagged | null): unknown {
  switch (value?.$type) {
    case 'date':
      return new Date(Number(value.text));
    case 'number':
      return Number(value.text);
    case 'bigint':
      return BigInt(value.text);
    case 'undefined':
      return undefined;
    default:
      return value;
  }
}
