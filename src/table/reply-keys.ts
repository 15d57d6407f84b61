// What the model APIs and their libraries call the parts of a reply.

export const NAME_KEYS = ["name", "tool_name", "toolName"];
export const ARGUMENT_KEYS = ["arguments", "args", "input", "parameters", "tool_input", "toolInput"];
/** Fields that hold nothing but calls, perhaps as a JSON string. */
export const CALL_LIST_KEYS = ["tool_calls", "toolCalls"];
/** Fields that hold one call. These APIs leave the arguments out when there are none. */
export const CALL_KEYS = ["functionCall", "function_call", "toolUse"];
/** Fields of replies and messages, in which calls and text may lie deeper. */
export const ENVELOPE_KEYS = ["message", "messages", "output", "content", "parts"];
/** Fields of a message, or of one of its parts, that hold what is said. */
export const CONTENT_KEYS = ["content", "parts", "value", "text", "refusal"];
/** Alternative replies, of which the first is the answer. */
export const CHOICE_KEYS = ["choices", "candidates"];
