/** A request that cannot be met. Its message is Markdown for the caller alone, and names the cause and the way out. */
export class Refusal extends Error {}

export function refuse(message: string): never {
  throw new Refusal(message);
}
