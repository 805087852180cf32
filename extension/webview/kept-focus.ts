import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A redraw may take away what had the focus, and the keys would go dead. This hands the focus to `heir`. */
export function useKeptFocus(
  region: RefObject<HTMLElement | null>,
  heir: () => HTMLOrSVGElement | null | undefined,
): void {
  const last = useRef<Node | null>(null);
  useLayoutEffect(() => {
    const onFocus = ({ target }: Event): void => {
      last.current = region.current?.contains(target as Node) ? (target as Node) : null;
    };
    document.addEventListener('focusin', onFocus);
    return (): void => document.removeEventListener('focusin', onFocus);
  }, []);
  useLayoutEffect(() => {
    const isLost = last.current?.isConnected === false && document.activeElement === document.body;
    if (isLost && document.hasFocus()) heir()?.focus({ preventScroll: true });
  });
}
