const waiting = new WeakMap<Element, () => void>();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) continue;
    observer.unobserve(target);
    waiting.get(target)?.();
    waiting.delete(target);
  }
});

/** Runs the latest job given for an element once that element is in view. */
export function whenSeen(element: Element, job: () => void): void {
  // The observer cannot see into a detached window.
  if (element.ownerDocument !== document) {
    job();
    return;
  }
  waiting.set(element, job);
  observer.observe(element);
}
