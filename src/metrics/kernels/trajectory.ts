import { countOf } from "../../count.ts";
import { TastetestError } from "../../errors.ts";
import type { Kernel, KernelContext, Texts } from "../kernel.ts";
import type { ToolCall } from "../tools/parse-tool-calls.ts";
import { type Grade, sharedAnswerCalls, toolKernel, zero } from "../tools/tool-kernel.ts";

export function exactTrajectoryKernel(context: KernelContext): Kernel {
  return trajectoryKernel(context, (calls, expected) => {
    if (calls.length !== expected.length)
      return zero(`${countOf(calls.length, "call")} made, ${expected.length} expected`);
    const wrong = calls.findIndex((call, index) => call.identity !== expected[index]!.identity);
    return wrong === -1 ? 1 : zero(`call ${wrong + 1} is not the reference's call to ${expected[wrong]!.name}`);
  });
}

export function inOrderKernel(context: KernelContext): Kernel {
  return trajectoryKernel(context, (calls, expected) => {
    let found = 0;
    for (const call of calls) if (call.identity === expected[found]?.identity) found++;
    return found === expected.length ? 1 : zero(`no matching call to ${expected[found]!.name} in its turn`);
  });
}

export function anyOrderKernel(context: KernelContext): Kernel {
  return trajectoryKernel(context, (calls, expected) => {
    const [lacking] = unpaired(expected, calls);
    return lacking ? zero(`no matching call to ${lacking.name}`) : 1;
  });
}

export function precisionKernel(context: KernelContext): Kernel {
  return trajectoryKernel(context, (calls, expected) => {
    if (calls.length === 0) return expected.length === 0 ? 1 : zero("no tool call");
    return sharePaired(calls, expected, "not in the reference");
  });
}

export function recallKernel(context: KernelContext): Kernel {
  return trajectoryKernel(context, (calls, expected) => sharePaired(expected, calls, "no matching call"));
}

export function singleToolKernel(context: KernelContext): Kernel {
  const { tool } = context.settings;
  if (!tool) {
    throw new TastetestError(
      "bad_input",
      "trajectory_single_tool_use needs the name of the tool to look for. Give it with --tool NAME, or the `tool` option.",
    );
  }
  const answersTo = sharedAnswerCalls(context);
  return {
    signature: [`tool:${tool}`],
    score(texts: Texts, answer: number): Grade {
      const { calls, fault } = answersTo(texts)[answer]!;
      if (fault) return zero(fault);
      return calls.some((call) => call.name === tool) ? 1 : zero(`no call to ${tool}`);
    },
  };
}

function trajectoryKernel(context: KernelContext, grade: (calls: ToolCall[], expected: ToolCall[]) => Grade): Kernel {
  return toolKernel(context, ["calls:all"], (calls, expected = []) => {
    const fault = calls.find((call) => call.fault)?.fault;
    return fault ? zero(fault) : grade(calls, expected);
  });
}

function sharePaired(calls: ToolCall[], others: ToolCall[], complaint: string): Grade {
  const left = unpaired(calls, others);
  if (left.length === 0) return 1;
  const names = [...new Set(left.map((call) => call.name))].join(", ");
  return { status: "scored", score: (calls.length - left.length) / calls.length, reason: `${complaint}: ${names}` };
}

/** The calls left when each is paired with an equal one of `others`, one to one, so that a repeat earns nothing. */
function unpaired(calls: ToolCall[], others: ToolCall[]): ToolCall[] {
  const free = new Map<string, number>();
  for (const { identity } of others) free.set(identity, (free.get(identity) ?? 0) + 1);
  return calls.filter(({ identity }) => {
    const count = free.get(identity) ?? 0;
    free.set(identity, count - 1);
    return count <= 0;
  });
}
