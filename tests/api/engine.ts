import { afterAll } from "vitest";
import { createEngine, YoseError } from "../../wasm/node";

/** One engine for each test file, on the wasm that ./build.sh made. */
export const engine = await createEngine();

afterAll(() => engine.dispose());

/** The error that a call is rejected with. */
export async function refusal(call: Promise<unknown>): Promise<YoseError> {
  try {
    await call;
  } catch (error) {
    if (error instanceof YoseError) return error;
    throw error;
  }
  throw new Error("The call was expected to be refused.");
}
