// A schema says which fields hold ids, so that they can be found and changed wherever they are.
import * as z from 'zod';
import { memoised } from '../memoised.ts';
import { contentsOf } from './lists.ts';

/** A seat has the id of the creature that holds it or held it. */
export type IdKind = 'creature' | 'seat' | 'turn' | 'offer' | 'fight';

const KINDS = z.registry<{ kind: IdKind }>();

const idOf = (kind: IdKind): z.ZodString =>
  z
    .string()
    .regex(/^[\w-]{1,40}$/)
    .register(KINDS, { kind });

export const CREATURE_ID = idOf('creature');
export const SEAT_ID = idOf('seat');
export const TURN_ID = idOf('turn');
export const OFFER_ID = idOf('offer');
export const FIGHT_ID = idOf('fight');

// These two mean the same at every table, so `mapIds` leaves them alone.
/** At a terminal, a name. */
export const USER_ID = z.string().regex(/^[\p{L}\p{N}]{1,32}$/u);
export const CONDITION_ID = z.string().regex(/^[\p{L}\p{M}\p{N}'-]{1,60}$/u);

type Schema = z.core.$ZodType;
type Change = (id: string, kind: IdKind) => string;
type Fields = Record<string, unknown>;

/** The options of a discriminated union are told apart by one field, which is far cheaper than parsing. */
function fits(option: Schema, value: unknown, discriminator?: string): boolean {
  if (discriminator && option instanceof z.ZodUnion)
    return option.options.some((one) => fits(one, value, discriminator));
  if (discriminator && option instanceof z.ZodObject)
    return fits(option.shape[discriminator], (value as Fields)[discriminator]);
  return option instanceof z.ZodLiteral ? option.values.has(value as string) : z.safeParse(option, value).success;
}

/** A lazy schema would be built anew for each value. */
const innerOf = memoised((wrapper: z.ZodOptional): Schema => wrapper.unwrap());

function mapContents(key: Schema | undefined, item: Schema, value: unknown, change: Change): unknown {
  if (!key) return (value as unknown[]).map((one) => mapped(item, one, change));
  const entries = Object.entries(value as Fields);
  return Object.fromEntries(entries.map(([name, one]) => [mapped(key, name, change), mapped(item, one, change)]));
}

function mapped(schema: Schema | undefined, value: unknown, change: Change): unknown {
  if (!schema || !value || (typeof value !== 'object' && typeof value !== 'string')) return value;
  const kind = KINDS.get(schema)?.kind;
  if (kind) return change(value as string, kind);
  const contents = contentsOf(schema);
  if (contents) return mapContents(contents.key, contents.item, value, change);
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries(value);
    return Object.fromEntries(fields.map(([name, field]) => [name, mapped(schema.shape[name], field, change)]));
  }
  if (schema instanceof z.ZodArray) return mapContents(undefined, schema.element, value, change);
  if (schema instanceof z.ZodRecord) return mapContents(schema.keyType, schema.valueType, value, change);
  if (schema instanceof z.ZodTuple)
    return (value as unknown[]).map((one, index) => mapped(schema.def.items[index], one, change));
  if (schema instanceof z.ZodUnion) {
    const discriminator = schema instanceof z.ZodDiscriminatedUnion ? schema.def.discriminator : undefined;
    const option = schema.options.find((one) => fits(one, value, discriminator));
    return mapped(option, value, change);
  }
  if (schema instanceof z.ZodIntersection)
    return mapped(schema.def.right, mapped(schema.def.left, value, change), change);
  if (schema instanceof z.ZodPipe) return mapped(schema.out, value, change);
  // Optional, nullable, default, readonly, lazy and the like.
  return 'unwrap' in schema ? mapped(innerOf(schema as z.ZodOptional), value, change) : value;
}

/** The value with each id changed, the keys of records among them. The value is not validated, and is left as it was. */
export const mapIds = <T>(schema: z.ZodType<T>, value: T, change: Change): T => mapped(schema, value, change) as T;

/** Every id in the value, or those of one kind. */
export function idsIn<T>(schema: z.ZodType<T>, value: T, only?: IdKind): Set<string> {
  const ids = new Set<string>();
  mapIds(schema, value, (id, kind) => {
    if (!only || kind === only) ids.add(id);
    return id;
  });
  return ids;
}
