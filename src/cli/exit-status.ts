export const EXIT_STATUS = { done: 0, gateFailed: 1, badInput: 2, incomplete: 3 };
