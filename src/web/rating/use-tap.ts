import { type HTMLAttributes, type MouseEvent, type PointerEvent, useEffect, useRef } from "react";

/** How long a click on text waits for the second click that would make it a selection. */
const DOUBLE_CLICK_MS = 300;
const MAX_DRIFT_PX = 8;

function hasSelection(): boolean {
  return getSelection()?.isCollapsed === false;
}

/**
 * Handlers that make a card of text tappable, while selecting and scrolling in it do nothing. With `takeBack`, a click
 * acts at once and a double click takes it back; without, a click on the text first waits to see if it is one.
 */
export function useTap(tap: () => void, takeBack?: () => void): HTMLAttributes<HTMLElement> {
  const press = useRef({ x: 0, y: 0, mouse: false, reading: false, tapped: false });
  const timer = useRef<number>(undefined);
  const latestTap = useRef(tap);
  useEffect(() => {
    latestTap.current = tap;
  });
  useEffect(() => () => clearTimeout(timer.current), []);

  return {
    onPointerDown(event: PointerEvent<HTMLElement>): void {
      clearTimeout(timer.current);
      const { clientWidth, clientHeight } = event.target as Element;
      const { offsetX, offsetY } = event.nativeEvent;
      const onScrollbar = clientWidth > 0 && (offsetX > clientWidth || offsetY > clientHeight);
      const { clientX: x, clientY: y, pointerType } = event;
      // A press that clears a selection is not a choice.
      press.current = {
        ...press.current,
        x,
        y,
        mouse: pointerType === "mouse",
        reading: onScrollbar || hasSelection(),
      };
    },
    onMouseDown(event: MouseEvent<HTMLElement>): void {
      if (press.current.mouse && event.detail === 2 && press.current.tapped) takeBack?.();
      press.current.tapped = false;
    },
    onClick(event: MouseEvent<HTMLElement>): void {
      const { x, y, mouse, reading } = press.current;
      const target = event.target as Element;
      if (target.closest("button, details, dialog") || reading || hasSelection()) return;
      if (mouse && (event.detail > 1 || Math.hypot(event.clientX - x, event.clientY - y) > MAX_DRIFT_PX)) return;
      if (mouse && !takeBack && target.closest(".prose")) {
        timer.current = window.setTimeout(() => latestTap.current(), DOUBLE_CLICK_MS);
        return;
      }
      press.current.tapped = true;
      tap();
    },
  };
}
