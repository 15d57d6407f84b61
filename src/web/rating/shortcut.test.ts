import { expect, test } from "vitest";
import { shortcutOf } from "./shortcut.ts";

const second = { name: "pick", position: 1 };

test.each([
  ["a digit", { key: "2", code: "Digit2" }, second],
  ["a letter under Caps Lock", { key: "B", code: "KeyB" }, second],
  ["the number pad", { key: "2", code: "Numpad2" }, second],
  ["the number pad's arrow", { key: "ArrowDown", code: "Numpad2" }, null],
  ["Shift and a digit", { key: "@", code: "Digit2", shiftKey: true }, { name: "flag", position: 1 }],
  ["a key that an IME took", { key: "Process", code: "Digit2", keyCode: 229 }, second],
  ["a full-width digit", { key: "２", code: "Digit2" }, second],
  ["kana input", { key: "こ", code: "KeyB" }, second],
  ["AZERTY's top row", { key: "é", code: "Digit2" }, second],
  ["Dvorak's B", { key: "b", code: "KeyN" }, second],
  ["Dvorak's full stop", { key: ".", code: "KeyE" }, null],
  ["a Japanese keyboard's =", { key: "=", code: "Minus", shiftKey: true }, { name: "tie" }],
  ["Safari's confirming Enter", { key: "Enter", code: "Enter", keyCode: 229 }, null],
  ["a composition", { key: "2", code: "Digit2", isComposing: true }, null],
  ["a held key", { key: "2", code: "Digit2", repeat: true }, null],
  ["Ctrl", { key: "c", code: "KeyC", ctrlKey: true }, null],
  ["Meta", { key: "a", code: "KeyA", metaKey: true }, null],
  ["Alt", { key: "d", code: "KeyD", altKey: true }, null],
])("%s", (_name, press, shortcut) => {
  expect(shortcutOf(press)).toEqual(shortcut);
});
