/** One direction of one connection: tasks may be late, but keep their order. */
export class Lane {
  #waiting: { due: number; task: () => void }[] = [];
  #timer?: NodeJS.Timeout;
  #closed = false;

  push(delay: number, task: () => void): void {
    if (this.#closed) return;
    this.#waiting.push({ due: performance.now() + delay, task });
    if (this.#waiting.length === 1) this.#run();
  }

  /** Whatever is still on its way is lost. */
  close(): void {
    this.#closed = true;
    this.#waiting = [];
    clearTimeout(this.#timer);
  }

  #run(): void {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const wait = next.due - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(this.#run.bind(this), wait);
        return;
      }
      this.#waiting.shift();
      next.task();
    }
  }
}
