/**
 * Runs jobs 0 to `count - 1` in order, each as soon as `hasRoom` allows. It ends when none is running and none may
 * start, or at the first that throws.
 */
export function runPool(
  count: number,
  hasRoom: (next: number, running: number) => boolean,
  run: (index: number) => Promise<void>,
): Promise<void> {
  return new Promise((resolve, reject) => {
    let [next, running] = [0, 0];
    function fill(): void {
      while (next < count && hasRoom(next, running)) {
        running++;
        run(next++).then(finish).catch(fail);
      }
      if (running === 0) resolve();
    }
    function finish(): void {
      running--;
      fill();
    }
    function fail(error: unknown): void {
      next = count;
      reject(error);
    }
    fill();
  });
}
