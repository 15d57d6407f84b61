import type { Kernel, KernelContext } from "../kernel.ts";
import type { ToolCall } from "../tools/parse-tool-calls.ts";
import { type Grade, toolKernel, zero } from "../tools/tool-kernel.ts";

const NO_CALL = zero("no tool call");
const UNWANTED_CALL = zero("a tool was called where the reference calls none");

/** A reference is not needed. Where there is one that makes no call, making none is the valid answer. */
export function callValidKernel(context: KernelContext): Kernel {
  const grade = ([call]: ToolCall[], expected?: ToolCall[]): Grade => {
    if (expected?.length === 0) return call ? UNWANTED_CALL : 1;
    if (!call) return NO_CALL;
    if (call.fault) return zero(call.fault);
    return call.parameters ? 1 : zero(`the call to ${call.name} has no arguments`);
  };
  return toolKernel(context, ["calls:first"], grade, { needsReference: false });
}

export function nameMatchKernel(context: KernelContext): Kernel {
  return sameToolKernel(context, () => 1);
}

export function keyMatchKernel(context: KernelContext): Kernel {
  return parameterKernel(context, (key, _, given) => (given === undefined ? `${key} is missing` : undefined));
}

export function valueMatchKernel(context: KernelContext): Kernel {
  return parameterKernel(context, (key, expected, given) => {
    if (given === expected) return undefined;
    if (given === undefined) return `${key} is missing`;
    const onlyType = given.replaceAll('"', "") === expected.replaceAll('"', "") || sameNumber(given, expected);
    return onlyType ? `only the type of ${key} differs` : `${key} has another value`;
  });
}

function sameToolKernel(context: KernelContext, grade: (call: ToolCall, expected: ToolCall) => Grade): Kernel {
  return toolKernel(context, ["calls:first"], ([call], [expected] = []) => {
    if (call?.fault) return zero(call.fault);
    if (!expected) return call ? UNWANTED_CALL : 1;
    if (!call) return NO_CALL;
    return call.name === expected.name ? grade(call, expected) : zero(`called ${call.name}, not ${expected.name}`);
  });
}

/** The share of the reference's parameters in which `findFault` finds none. */
function parameterKernel(
  context: KernelContext,
  findFault: (key: string, expected: string, given: string | undefined) => string | undefined,
): Kernel {
  return sameToolKernel(context, (call, expected) => {
    const wanted = [...(expected.parameters ?? [])];
    if (wanted.length === 0)
      return call.parameters?.size ? zero("arguments were given where the reference has none") : 1;
    const faults = wanted.flatMap(([key, value]) => findFault(`"${key}"`, value, call.parameters?.get(key)) ?? []);
    if (faults.length === 0) return 1;
    return { status: "scored", score: (wanted.length - faults.length) / wanted.length, reason: faults.join("; ") };
  });
}

/** Such as `"3.0"` and `3`. */
function sameNumber(given: string, expected: string): boolean {
  const [text, number] = given.startsWith('"') ? [given, expected] : [expected, given];
  return /^"[-\d]/.test(text) && Number(text.slice(1, -1)) === Number(number);
}
